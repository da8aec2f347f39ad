import { fileURLToPath } from "node:url";
import { execute, findPrograms, outputIfWorks } from "../support/processes.js";
import { CONWAY, type Stepper } from "./stepper.js";

const SCRIPT = fileURLToPath(new URL("convolve.py", import.meta.url));
const CONWAY_SPEC = {
  birth: [3],
  survival: [2, 3],
  kernel: [
    [1, 1, 1],
    [1, 0, 1],
    [1, 1, 1],
  ],
};

function versionIn(python: string): string | undefined {
  return outputIfWorks(python, ["-c", "import scipy; print(scipy.__version__)"]);
}

const python = findPrograms("python3").find(versionIn);

export const scipyVersion: string | undefined = python && versionIn(python);

export const scipy: Stepper = {
  name: "SciPy convolve2d",
  missing: python ? undefined : "no python3 on the PATH has SciPy",
  updates: 5e6,
  run({ field: { width, height, rule }, cells, generations }) {
    const job = JSON.stringify({ width, height, generations, ...(rule === CONWAY ? CONWAY_SPEC : (rule as object)) });
    const { out, log } = execute(python as string, [SCRIPT, job], { input: cells });
    return { seconds: Number(log.trim().split("\n").at(-1)), cells: out };
  },
};
