import { existsSync, readFileSync } from "node:fs";

const STATUS = "/proc/self/status";

/**
 * The most resident memory that this process has held.
 * @returns {number}
 */
export function peakBytes() {
  // On Linux, maxRSS starts at the size of the parent process.
  const kibibytes = existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))?.[1] : undefined;
  return Number(kibibytes ?? process.resourceUsage().maxRSS) * 1024;
}
