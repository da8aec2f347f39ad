// The rule in force. JavaScript picks the cheapest method that can express it:
//
//   CONWAY    B3/S23, as a fixed circuit                  circuits.ts
//   COUNTS    any other rule of Moore neighbour counts    counts.ts
//   DIAGRAM   any function of the nine nearest cells      diagram.ts
//   WIDE      weighted sums over a larger square          convolve.ts
import { RULE } from "../memory-map";

export enum Method {
  CONWAY,
  COUNTS,
  DIAGRAM,
  WIDE,
}

/** The method's own data, as 32-bit words. */
export const PROGRAM: usize = RULE + 16;

export function method(): Method {
  return load<i32>(RULE);
}

export function radius(): i32 {
  return load<i32>(RULE, 4);
}

function use(chosen: Method, reach: i32): void {
  store<i32>(RULE, chosen);
  store<i32>(RULE, reach, 4);
}

export function useConway(): void {
  use(Method.CONWAY, 1);
}

export function useCounts(): void {
  use(Method.COUNTS, 1);
}

export function useDiagram(): void {
  use(Method.DIAGRAM, 1);
}

export function useWide(reach: i32): void {
  use(Method.WIDE, reach);
}
