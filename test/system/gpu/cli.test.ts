// `wasm-life run --gpu`, from a copy of the command that has no packages beside it.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { Life } from "../../../src/index.js";
import { scratchFolder } from "../../cli/support.js";
import "./adapter.js";

const { file, folderWith } = scratchFolder();
cpSync("dist", file("dist"), { recursive: true });
file("package.json", '{ "type": "module" }');
const soup = Life.random({ width: 1024, height: 1024, rule: "B34/S34", seed: 1 });
file("soup.mc", soup.toMacrocell());

function runIn(cwd, generations) {
  const args = [file("dist/cli.js"), "run", file("soup.mc"), "--gpu", "-g", generations];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8", maxBuffer: 1e8 });
  return { status, stderr, isRight: stdout === soup.clone().run(generations).toRLE() };
}

/** A project whose `webgpu` package is this text. */
function projectWith(text) {
  const folder = folderWith();
  mkdirSync(`${folder}/node_modules/webgpu`, { recursive: true });
  writeFileSync(`${folder}/node_modules/webgpu/package.json`, '{ "type": "module" }');
  writeFileSync(`${folder}/node_modules/webgpu/index.js`, text);
  return folder;
}

test("without the package, it says how to install that", () => {
  const stderr = "wasm-life: --gpu needs the webgpu package. Install it with: npm install webgpu\n";
  expect(runIn(folderWith(), 1)).toEqual({ status: 1, stderr, isRight: false });
});

test("a package that cannot load is named", () => {
  const { status, stderr } = runIn(projectWith('throw new Error("No such library.");'), 1);
  expect([status, stderr]).toEqual([1, "wasm-life: Cannot load the webgpu package: No such library.\n"]);
});

test("with only a software adapter, the processor does the run", () => {
  const folder = folderWith();
  symlinkSync(resolve("node_modules"), `${folder}/node_modules`);
  const stderr = "wasm-life: No GPU was found, so the processor does this run.\n";
  expect(runIn(folder, 10)).toEqual({ status: 0, stderr, isRight: true });
});

test("a long run is offered to the GPU, which is closed at the end", () => {
  const urlOf = (path) => JSON.stringify(pathToFileURL(resolve(path)));
  const folder = projectWith(`
    import * as real from ${urlOf("node_modules/webgpu/index.js")};
    import { disguised } from ${urlOf("test/system/gpu/trials.js")};
    const { prototype } = real.globals.GPUDevice;
    for (const name of ["createShaderModule", "destroy"]) {
      const method = prototype[name];
      prototype[name] = function (...args) {
        console.error(name);
        return method.apply(this, args);
      };
    }
    export const create = (flags) => disguised(real.create(flags), { isFallbackAdapter: false });`);
  expect(runIn(folder, 9000)).toEqual({ status: 0, stderr: "createShaderModule\ndestroy\n", isRight: true });
});
