import { formatCount } from "./format.js";

interface Speed {
  readonly label: string;
  /** Runs a second, or Infinity for one in each frame. */
  readonly rate: number;
  /** The generations in the first run. */
  readonly stride: bigint;
  /** Each run is this many times as long as the one before. */
  readonly growth: bigint;
}

function perSecond(rate: number): Speed {
  return { label: `${rate} a second`, rate, stride: 1n, growth: 1n };
}

function perFrame(stride: bigint): Speed {
  return { label: `${formatCount(stride)} a frame`, rate: Infinity, stride, growth: 1n };
}

export const SPEEDS: readonly Speed[] = [
  ...[2, 6, 20].map(perSecond),
  ...[1n, 2n, 8n, 32n, 256n, 4096n, 65536n].map(perFrame),
  { label: "Doubling each frame", rate: Infinity, stride: 1n, growth: 2n },
];

export const FIRST_SPEED_INDEX = 2;
