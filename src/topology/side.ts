// The sides of a grid, as its suffix spells them: "30*+1" is 30 cells long, twisted, and shifted by 1.

export interface Side {
  /** Infinity where it is written 0. */
  readonly size: number;
  readonly isTwisted: boolean;
  /** Less than the size, in either direction. */
  readonly shift: number;
}

export function spellSide(size: number, shift = 0, isTwisted = false): string {
  return `${size === Infinity ? 0 : size}${isTwisted ? "*" : ""}${shift > 0 ? "+" : ""}${shift || ""}`;
}

/** The width and height of a well-formed suffix. A missing height is the width's size. */
export function readSides(suffix: string): [across: Side, down: Side] {
  const [first, second] = suffix.split(",");
  const across = readSide(first);
  return [across, second ? readSide(second) : { size: across.size, isTwisted: false, shift: 0 }];
}

function readSide(text: string): Side {
  const [size = 0n, shift = 0n] = text.match(/[-+]?\d+/g)?.map(BigInt) ?? [];
  return { size: Number(size) || Infinity, isTwisted: text.includes("*"), shift: Number(size ? shift % size : shift) };
}
