import { formatCount } from "./format.js";

export interface Speed {
  readonly label: string;
  /** The least time between runs, in milliseconds. */
  readonly interval: number;
  /** The length of a run, given that of the one before (0 at first). */
  readonly generations: (previous: bigint) => bigint;
}

function perSecond(count: number): Speed {
  return { label: `${count} a second`, interval: 1000 / count, generations: () => 1n };
}

function perFrame(count: bigint): Speed {
  return { label: `${formatCount(count)} a frame`, interval: 0, generations: () => count };
}

export const SPEEDS: readonly Speed[] = [
  ...[2, 6, 20].map(perSecond),
  ...[1n, 2n, 8n, 32n, 256n, 4096n, 65536n].map(perFrame),
  { label: "Doubling each frame", interval: 0, generations: (previous) => previous * 2n || 1n },
];

export const DEFAULT_SPEED = 2;
