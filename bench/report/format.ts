// Figures as text. An undefined figure belongs to a peer that is not installed.
export const NOT_MEASURED = "not measured";

type Figure = number | undefined;

const threeDigits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });

export function rounded(value: number): string {
  return threeDigits.format(value);
}

export function whole(value: number | bigint): string {
  return value.toLocaleString("en-US");
}

export function square(size: number): string {
  return `${whole(size)}²`;
}

export function duration(seconds: Figure): string {
  if (seconds === undefined) return NOT_MEASURED;
  const size = Math.abs(seconds);
  if (size >= 1) return `${rounded(seconds)} s`;
  if (size >= 1e-3) return `${rounded(seconds * 1e3)} ms`;
  return size >= 1e-6 ? `${rounded(seconds * 1e6)} µs` : `${rounded(seconds * 1e9)} ns`;
}

/** Cell updates a second, in billions. */
export function rate(updates: Figure): string {
  return updates === undefined ? NOT_MEASURED : `${rounded(updates / 1e9)} G/s`;
}

export function megabytes(bytes: number): string {
  return `${rounded(bytes / 1e6)} MB`;
}

export function ratio(above: Figure, below: Figure): string {
  if (above === undefined || below === undefined) return NOT_MEASURED;
  const times = above / below;
  return `${times < 10 ? times.toFixed(2) : rounded(times)}×`;
}

/** The time of one generation, from cell updates a second. */
export function perGeneration(cells: number, updates: Figure): string {
  return duration(updates && cells / updates);
}

/** How much longer one time is than another, in per cent. */
export function extra(seconds: number, base: number): string {
  return `${((seconds / base - 1) * 100).toFixed(1)}%`;
}
