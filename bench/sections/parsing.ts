import assert from "node:assert";
import { Life } from "../../dist/index.js";
import { golly, runGolly } from "../peers/golly.js";
import { megabytes, NOT_MEASURED, ratio, square } from "../report/format.js";
import type { Report } from "../report/report.js";
import { scratchFile } from "../support/processes.js";
import { soup } from "../support/soup.js";
import { alternate, timed } from "../support/timing.js";

const SIZE = 4096;

async function measure(boundary: "toroidal" | "unbounded"): Promise<string[]> {
  const original = soup(SIZE, { boundary });
  const text = original.toRLE();
  const file = scratchFile("soup.rle", text);

  const byUs = (): number => {
    const [life, seconds] = timed(() => {
      const parsed = Life.parse(text);
      assert.equal(parsed.population, original.population);
      return parsed;
    });
    assert(life.equals(original), "The parsed cells are not those that were written.");
    return text.length / seconds;
  };
  const byGolly = (): number => {
    const run = runGolly(file, "0", "QuickLife");
    assert(run?.population === String(original.population), "Golly reads another population.");
    return text.length / run.seconds;
  };
  const [ours, theirs] = await alternate(5, golly.missing ? [byUs] : [byUs, byGolly]);
  const speeds = [ours, theirs].map((bytes) => (bytes ? `${megabytes(bytes)}/s` : NOT_MEASURED));
  return [`${square(SIZE)} soup, ${boundary}`, megabytes(text.length), ...speeds, ratio(ours, theirs)];
}

export default async function parsing(): Promise<Report> {
  const rows = [await measure("unbounded"), await measure("toroidal")];
  return { header: ["RLE", "Size", "wasm-life", golly.name, "Speed-up"], rows, peers: [golly] };
}
