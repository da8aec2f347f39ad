// What an error is about, as data. Its message advises a programmer, by naming options and methods. The command and
// the playground have other ways to the same ends, so they word the error themselves from its fault.

/** What would put a fault right. */
export type Remedy =
  | "clip"
  | "flatten"
  | "keepStates"
  | "macrocell"
  | "rle"
  | "plane"
  | "plainEdges"
  | "ruleFile"
  | "asRule"
  | "fromJSON"
  | "validJSON"
  | "largerCounts"
  | "symbols"
  | "ownSize"
  | "fewerPhases"
  | "smallerView"
  | "smallerCells";

export interface Fault {
  /** The library's own words, with any advice. */
  readonly message: string;
  /** The option or argument at fault. `problem` then goes on from its name: "is 0, expected…". */
  readonly option?: string;
  /** What is wrong, with no advice. */
  readonly problem: string;
  readonly remedy?: Remedy;
}

/** A fault whose message is a sentence for the problem, and then one of advice. */
export function advised(problem: string, remedy: Remedy, advice: string): Fault {
  return { message: `${problem} ${advice}`, problem, remedy };
}

/** The problem goes on from the option's name. */
export function optionFault(option: string, problem: string): Fault {
  return { message: `${option} ${problem}`, option, problem };
}

/** A fault that names no option, and has no remedy. */
export function plainFault(problem: string): Fault {
  return { message: problem, problem };
}

export function errorOf<E extends Error>(Class: new (message: string) => E, fault: Fault): E {
  return withFault(new Class(fault.message), fault);
}

/** The property is not enumerable, so the error prints and compares as any other does. */
export function withFault<E extends Error>(error: E, fault: Fault): E {
  return Object.defineProperty(error, "fault", { value: fault });
}

/** The fault of any error, even one that is not the library's. */
export function faultOf(error: unknown): Fault {
  return (error as { fault?: Fault })?.fault ?? plainFault(error instanceof Error ? error.message : String(error));
}
