// A bar on standard error while long work goes on.

/** Work that is over by then shows no bar. */
const QUIET_MS = 300;
const REDRAW_MS = 100;
const WIDTH = 24;
/** Without a fraction to show, these cells go round and round. */
const MARKER = "████";

export type OnProgress = (progress: { fraction: number }) => void;

/**
 * Shows a bar, if standard error is a terminal. The work need not say how far it has come.
 * @param isLong The bar moves only when the work pauses. So for long work that may not, it is drawn at once.
 */
export async function withBar<T>(
  label: string,
  work: (onProgress: OnProgress) => T | Promise<T>,
  isLong = false,
): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return work(() => {});
  const began = performance.now();
  let fraction: number | undefined;
  let isShown = false;
  const redraw = (): void => {
    const elapsed = performance.now() - began;
    if (elapsed < QUIET_MS && !isLong) return;
    const line = `${label} ${barOf(elapsed, fraction)}  ${Math.floor(elapsed / 1000)} s`;
    // A line that wrapped could not be overwritten.
    stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
    isShown = true;
  };
  redraw();
  const timer = setInterval(redraw, REDRAW_MS);
  try {
    return await work((progress) => {
      fraction = progress.fraction;
    });
  } finally {
    clearInterval(timer);
    if (isShown) stderr.write("\r\x1b[K");
  }
}

function barOf(elapsed: number, fraction: number | undefined): string {
  if (fraction !== undefined) {
    return `${"█".repeat(Math.floor(fraction * WIDTH)).padEnd(WIDTH, "░")} ${Math.floor(fraction * 100)}%`;
  }
  const track = MARKER.padEnd(WIDTH, "░");
  const cut = WIDTH - (Math.floor(elapsed / REDRAW_MS) % WIDTH);
  return track.slice(cut) + track.slice(0, cut);
}
