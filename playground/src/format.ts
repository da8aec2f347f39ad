const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const LEAST_SCIENTIFIC = 1e10;

/** "1,234,567", or "1.23 × 10⁴⁵" where the digits would not fit. */
export function formatCount(count: number | bigint): string {
  if (count < LEAST_SCIENTIFIC) return count.toLocaleString("en", { maximumFractionDigits: count < 10 ? 1 : 0 });
  const [mantissa, exponent] = Number(count).toExponential(2).split("e+");
  return `${mantissa} × 10${exponent.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])}`;
}
