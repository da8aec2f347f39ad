// native.c, built for AVX2 and for whatever this CPU has.
import { fileURLToPath } from "node:url";
import { execute, outputIfWorks, scratchFile } from "../support/processes.js";
import { CONWAY, FAST_UPDATES, LEAST_SECONDS, type Stepper } from "./stepper.js";

const SOURCE = fileURLToPath(new URL("native.c", import.meta.url));
const VECTOR_CELLS = 256;

export const compilerVersion: string | undefined = outputIfWorks("cc", ["--version"])?.split("\n")[0];

const macros = outputIfWorks("cc", ["-march=native", "-dM", "-E", "-"], { input: "" });
const hasAvx2 = !!macros?.includes("__AVX2__");

/** The widest x86 vector instructions that `-march=native` may use here. */
export const vectors: string | undefined = macros?.includes("__AVX512F__") ? "AVX-512" : hasAvx2 ? "AVX2" : undefined;

function nativeStepper(name: string, architecture: string, missing: string | undefined): Stepper {
  let program: string | undefined;
  return {
    name,
    missing,
    updates: FAST_UPDATES,
    adapt: ({ width, height }) => ({
      width: Math.ceil(width / VECTOR_CELLS) * VECTOR_CELLS,
      height,
      boundary: "bounded",
      rule: CONWAY,
    }),
    run({ field, cells, generations }) {
      if (!program) {
        program = scratchFile(architecture);
        execute("cc", ["-O3", `-march=${architecture}`, SOURCE, "-o", program]);
      }
      const args = [field.width, field.height, generations, LEAST_SECONDS].map(String);
      const { out, log } = execute(program, args, { input: cells });
      return { seconds: Number(log), cells: out };
    },
  };
}

const noCompiler = macros ? undefined : "no cc on the PATH accepts -march=native";

export const nativeBuilds: Stepper[] = [
  nativeStepper("C, AVX2", "x86-64-v3", noCompiler ?? (hasAvx2 ? undefined : "this CPU has no AVX2")),
  nativeStepper(`C, -march=native${vectors ? ` (${vectors})` : ""}`, "native", noCompiler),
];
