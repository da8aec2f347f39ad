// The kinds of file that `run` writes, by extension.
import { gzipSync } from "node:zlib";
import type { Life } from "../index.js";
import { toPNG, toSVG } from "../render/index.js";
import { gifOf } from "./gif.js";
import type { OptionName, Options } from "./options.js";
import type { Content } from "./save.js";
import { styleOf } from "./style.js";

export interface Format {
  /** Those that apply to this format alone. */
  readonly options: readonly OptionName[];
  write(life: Life, options: Options, signal?: AbortSignal): Content | Promise<Content>;
}

const PICTURE_OPTIONS = [
  "crop",
  "region",
  "shrink",
  "cell-size",
  "gap",
  "live-color",
  "dead-color",
  "grid-color",
  "palette",
] as const;
export const GIF_OPTIONS = [...PICTURE_OPTIONS, "frames", "stride", "delay", "trails"] as const;

export const PATTERNS: Record<string, (life: Life) => string> = {
  rle: (life) => life.toRLE(),
  mc: (life) => life.toMacrocell(),
  cells: (life) => life.toPlaintext({ header: true }),
  json: (life) => `${JSON.stringify(life)}\n`,
};

const PICTURES = new Map<string, Format>([
  ["svg", { options: PICTURE_OPTIONS, write: (life, options) => toSVG(life, styleOf([life], options)) }],
  ["png", { options: PICTURE_OPTIONS, write: (life, options) => toPNG(life, styleOf([life], options)) }],
  ["gif", { options: GIF_OPTIONS, write: gifOf }],
]);

export function formatOf(path: string): Format {
  const [, extension = "", zipped] = /\.(\w+)(\.gz)?$/.exec(path.toLowerCase()) ?? [];
  const write = Object.hasOwn(PATTERNS, extension) && PATTERNS[extension];
  if (write) return { options: [], write: zipped ? (life) => gzipSync(write(life)) : write };
  const picture = PICTURES.get(extension);
  if (picture && !zipped) return picture;
  throw new Error(
    `${path} must end in .rle, .mc, .cells or .json, each with or without .gz, or in .svg, .png or .gif.`,
  );
}
