// As much of WebAssembly's binary format as the loops need: https://webassembly.github.io/spec/core/binary/

/** Bytes, nested in any way. */
export type Code = number | readonly Code[];

export const I32 = 0x7f;
export const V128 = 0x7b;

export const I32_LT_U = 0x49;
export const I32_GE_S = 0x4e;
export const I32_ADD = 0x6a;
export const I32_SUB = 0x6b;
export const I32_XOR = 0x73;

export const SHUFFLE = 0x0d;
export const I32X4_SPLAT = 0x11;
export const V128_NOT = 0x4d;
export const V128_AND = 0x4e;
export const V128_ANDNOT = 0x4f;
export const V128_OR = 0x50;
export const V128_XOR = 0x51;
export const V128_ANY_TRUE = 0x53;
export const I32X4_SHL = 0xab;
export const I32X4_SHR_U = 0xad;
export const I32X4_ADD = 0xae;

/** LEB128, seven bits to a byte. */
const unsigned = (value: number): Code => (value < 128 ? value : [(value & 127) | 128, unsigned(value >>> 7)]);
const signed = (value: number): Code =>
  value >= -64 && value < 64 ? value & 127 : [(value & 127) | 128, signed(value >> 7)];

export const get = (local: number): Code => [0x20, unsigned(local)];
export const set = (local: number, value: Code): Code => [value, 0x21, unsigned(local)];
export const constant = (value: number): Code => [0x41, signed(value)];
export const increase = (local: number, by: number): Code => set(local, [get(local), constant(by), I32_ADD]);
export const vectorOp = (opcode: number, ...operands: Code[]): Code => [operands, 0xfd, unsigned(opcode)];

// An access ends with its alignment, here unknown, and a constant offset.
export const loadWord = (base: number, offset: number): Code => [get(base), 0x28, 0, unsigned(offset)];
export const loadVector = (base: number, offset: number): Code => [vectorOp(0, get(base)), 0, unsigned(offset)];
export const storeVector = (base: number, offset: number, value: Code): Code => [
  vectorOp(11, get(base), value),
  0,
  unsigned(offset),
];

/** A `loop` around an `if`, whose last instruction branches back. */
export const whileLoop = (condition: Code, ...body: Code[]): Code => [
  0x03,
  0x40,
  condition,
  0x04,
  0x40,
  body,
  0x0c,
  1,
  0x0b,
  0x0b,
];
export const doWhile = (body: Code, condition: Code): Code => [0x03, 0x40, body, condition, 0x0d, 0, 0x0b];

/** `results` are the types that both sides leave, of which there is one at most. */
export const ifElse = (condition: Code, results: readonly number[], then: Code, otherwise: Code): Code => [
  [condition, 0x04, results[0] ?? 0x40, then],
  [0x05, otherwise, 0x0b],
];
export const callFallback = (...values: Code[]): Code => [values, 0x10, 1];

export function bytesOf(code: Code, bytes: number[] = []): number[] {
  if (typeof code === "number") bytes.push(code);
  else for (let index = 0; index < code.length; index++) bytesOf(code[index], bytes);
  return bytes;
}

const list = (items: readonly Code[]): Code => [unsigned(items.length), items];
const sized = (code: Code): Code => list(bytesOf(code));
const name = (text: string): Code => list(Array.from(text, (letter) => letter.charCodeAt(0)));
const section = (id: number, ...entries: Code[]): Code => [id, sized(list(entries))];

export interface WasmFunction {
  readonly name: string;
  /** How many there are, all of them i32. So are the locals after them, up to `FIRST_VECTOR`. */
  readonly parameters: number;
  readonly results: readonly number[];
  readonly vectors: number;
  readonly code: Code;
  /** A second function of the same type, for `callFallback`. */
  readonly fallback?: WasmFunction;
}

/** The first local of type v128. */
export const FIRST_VECTOR = 16;

/** A module that imports `env.memory`, and exports one function. */
export function encodeModule(main: WasmFunction): Uint8Array<ArrayBuffer> {
  const { parameters, results, fallback } = main;
  const functions = fallback ? [main, fallback] : [main];
  const bodyOf = ({ vectors, code }: WasmFunction): Code => {
    const locals = list([
      [FIRST_VECTOR - parameters, I32],
      [unsigned(vectors), V128],
    ]);
    return sized([locals, code, 0x0b]);
  };
  return Uint8Array.from(
    bytesOf([
      [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // "\0asm", version 1
      section(1, [0x60, list(new Array(parameters).fill(I32)), list(results)]), // the type
      section(2, [name("env"), name("memory"), 2, 0, 0]), // a memory of any size
      section(3, ...functions.map(() => 0)), // the functions, of that type
      section(7, [name(main.name), 0, 0]),
      section(10, ...functions.map(bodyOf)),
    ]),
  );
}
