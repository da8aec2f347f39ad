import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { LimitError, RuleError } from "../../src/errors.js";
import { loadText, readPattern } from "../../src/formats/index.js";
import { PatternError } from "../../src/formats/pattern-error.js";
import { cellsIn, errorOf, GLIDER, GLIDER_RLE, patternOf, readCells, writePlaintext } from "./support.js";

const FILES = {
  RLE: "#O André\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n",
  plaintext: "!Author: André\n.O\n..O\nOOO\n",
  "Life 1.05": "#Life 1.05\n#D Author: André\n#P 0 0\n.*\n..*\n***\n",
  "Life 1.06": "#Life 1.06\n#D Author: André\n1 0\n2 1\n0 2\n1 2\n2 2\n",
  macrocell: "[M2] #Glider\n#O André\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n",
};

function filled(buffer, text) {
  new Uint8Array(buffer).set(Buffer.from(text));
  return buffer;
}

const SAVED_AS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "CR CR LF": (text) => text.replaceAll("\n", "\r\r\n"),
  "text with a byte-order mark": (text) => `\ufeff${text}`,
  "text with no final newline": (text) => text.trimEnd(),
  "text with a DOS end mark": (text) => `${text}\x1a`,
  "indented text": (text) => `\n \n${text.replace(/^.+/gm, " \t$& ")}`,
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a byte-order mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "a Markdown fence": (text) => `\`\`\`\n${text}\`\`\`\n`,
  "a fence that names a language": (text) => `~~~ rle\n${text}~~~`,
  "a fence on the first and last lines": (text) => `\`\`\`${text.trim()}\`\`\``,
  "an ArrayBuffer": (text) => new TextEncoder().encode(text).buffer,
  "a SharedArrayBuffer": (text) => filled(new SharedArrayBuffer(Buffer.byteLength(text)), text),
  "a view into more bytes": (text) => Buffer.from(`<<<${text}>>>`).subarray(3, -3),
  "bytes of another realm": (text) => runInNewContext("Uint8Array.from(bytes)", { bytes: Buffer.from(text) }),
};

describe.each(Object.entries(FILES))("%s", (_, text) => {
  test.each(Object.entries(SAVED_AS))("reads the same as %s", (_, save) => {
    const { shape, info } = readPattern(save(text));
    expect([cellsIn(shape), info]).toEqual([GLIDER, { author: "André", comments: [] }]);
  });

  test("in Latin-1 it has the same cells, and the caller decodes its accents", () => {
    const bytes = Buffer.from(text, "latin1");
    expect(readCells(bytes)).toEqual(GLIDER);
    expect(readPattern(new TextDecoder("latin1").decode(bytes)).info.author).toBe("André");
  });

  test("in UTF-16 with no byte-order mark it is refused as that", () => {
    for (const bytes of [Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
      expect(() => readPattern(bytes)).toThrow("byte-order mark");
    }
  });

  test("a rule with a mistake is no comment", () => {
    expect(() => readPattern(`#RB39/S23\n${text.replace(", rule = B3/S23", "")}`)).toThrow(RuleError);
  });
});

test.each([
  ["", /end of the file/],
  [" \n\n", /end of the file/],
  ["#C Only a comment", /end of the file/],
  ["! Only a comment", /end of the file/],
  ["<!DOCTYPE html>\n<pre>\nx = 3, y = 1\n3o!\n</pre>", /DOCTYPE/],
  ["patterns/glider.rle", /not its path or URL/],
  ["404: Not Found", /404/],
  ["3 boxes were sold.", /boxes/],
  ["3boxes", /"e"/],
  ["About $5, or so!", /About/],
  ["wow!", /wow/],
  ['{ "cells": [] }', /cells/],
  ["@RULE Foo\n@TABLE", /rule option/],
  ["[M2] (golly) #R B3/S23 .*$ 4 1 0 0 1", /line break/],
  ["PK\x03\x04", /zip/],
  ["/home/me/glider.rle", /glider.rle/],
])("%j is no pattern", (text, message) => {
  expect(errorOf(() => readPattern(text))).toMatchObject({
    name: "PatternError",
    message: expect.stringMatching(message),
  });
});

test.each([[undefined], [null], [5], [[[0, 1]]], [new Int32Array(2)], [{}]])("%o is a TypeError", async (source) => {
  expect(() => readPattern(source)).toThrow(/source is .*expected a string/);
  await expect(loadText(source)).rejects.toThrow(TypeError);
});

test("text is read and written on a host without TextEncoder and TextDecoder", () => {
  vi.stubGlobal("TextEncoder", undefined).stubGlobal("TextDecoder", undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  for (const text of Object.values(FILES)) expect(readCells(text)).toEqual(GLIDER);
  // The low byte of this letter is that of "o".
  expect(() => readPattern("x = 2, y = 1\no\u016f!")).toThrow(PatternError);
  const cells = [...GLIDER, [99, 99]];
  expect(readCells(writePlaintext(patternOf(cells)))).toEqual(cells);
});

test("shared and resizable buffers never reach TextDecoder, which refuses them in browsers", () => {
  const decode = vi.spyOn(TextDecoder.prototype, "decode");
  onTestFinished(() => decode.mockRestore());
  const { length } = GLIDER_RLE;
  for (const buffer of [new SharedArrayBuffer(length), new ArrayBuffer(length, { maxByteLength: 99 })]) {
    expect(readCells(new Uint8Array(filled(buffer, GLIDER_RLE)))).toEqual(GLIDER);
    expect(decode.mock.lastCall[0].buffer).not.toBe(buffer);
  }
});

describe("loading", () => {
  const plain = Buffer.from(GLIDER_RLE);
  const zipped = gzipSync(plain);

  test.each([
    ["a string", () => GLIDER_RLE],
    ["bytes", () => plain],
    ["gzip", () => zipped],
    ["gzip of gzip", () => gzipSync(zipped)],
    ["a gzipped ArrayBuffer", () => Uint8Array.from(zipped).buffer],
    ["a Blob", () => new Blob([plain])],
    ["a gzipped Blob", () => new Blob([zipped])],
    ["a Response", () => new Response(plain)],
    ["a gzipped Response", () => new Response(zipped)],
  ])("%s holds the glider", async (_, make) => {
    expect(readCells(await loadText(make()))).toEqual(GLIDER);
  });

  test("gzip that takes many chunks arrives whole", async () => {
    const text = Array.from({ length: 100_000 }, (_, index) => Math.imul(index, 0x9e3779b1)).join();
    expect((await loadText(gzipSync(text))) === text).toBe(true);
  });

  test("bytes may be reused as soon as the call returns", async () => {
    for (const bytes of [Buffer.from(plain), Buffer.from(zipped)]) {
      const loading = loadText(bytes);
      bytes.fill(0);
      expect(readCells(await loading)).toEqual(GLIDER);
    }
  });

  test("a File of jsdom is read, even one that has no method for it", async () => {
    const { File, FileReader } = new (await import("jsdom")).JSDOM().window;
    vi.stubGlobal("FileReader", FileReader);
    onTestFinished(() => void vi.unstubAllGlobals());
    expect(await loadText(new File([zipped], "glider.rle.gz"))).toBe(GLIDER_RLE);
    const old = Object.assign(new File([GLIDER_RLE], "glider.rle"), { arrayBuffer: undefined });
    expect(await loadText(old)).toBe(GLIDER_RLE);
  });

  test("parsing gzip points to Life.load", () => {
    expect(() => readPattern(zipped)).toThrow(/Life\.load/);
  });

  test("gzip that is cut short or damaged is a PatternError", async () => {
    const damaged = zipped.map((byte, index) => (index === 20 ? ~byte : byte));
    for (const bytes of [zipped.subarray(0, 2), zipped.subarray(0, -10), damaged]) {
      await expect(loadText(bytes)).rejects.toThrow(PatternError);
    }
  });

  test("a gzip bomb is a LimitError, whether or not it states its size", async () => {
    const member = gzipSync(Buffer.alloc(2 ** 24, "b"));
    const bomb = Buffer.concat(Array(20).fill(member));
    await expect(loadText(bomb)).rejects.toThrow(LimitError);
    bomb.writeUInt32LE(4_000_000_000, bomb.length - 4);
    await expect(loadText(bomb)).rejects.toThrow(/holds 4000000000 bytes/);
  });

  test("an endless body is a LimitError, and is cancelled", async () => {
    const chunk = new Uint8Array(2 ** 24);
    let isCancelled = false;
    const body = new ReadableStream({
      pull: (controller) => controller.enqueue(chunk),
      cancel() {
        isCancelled = true;
      },
    });
    await expect(loadText(new Response(body))).rejects.toThrow(LimitError);
    expect(isCancelled).toBe(true);
  });

  test("a response that failed gives its status, and one that was read says so", async () => {
    await expect(loadText(new Response(plain, { status: 404, statusText: "Not Found" }))).rejects.toThrow(/404 Not F/);
    const response = new Response(plain);
    await response.text();
    await expect(loadText(response)).rejects.toThrow(/read already/);
  });
});
