import { rounded } from "./format.js";

export interface Chart {
  title: string;
  bars: { label: string; value: number; isOurs: boolean }[];
}

const WIDTH = 760;
const MARGIN = 20;
const TITLE_HEIGHT = 52;
const ROW_HEIGHT = 32;
const BAR_HEIGHT = 22;
const BAR_LEFT = 230;
const LONGEST_BAR = 440;
const GAP = 8;

function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/** Horizontal bars on a linear scale, longest first. It has its own background, to be legible on a dark page. */
export function toSVG({ title, bars }: Chart): string {
  const sorted = bars.toSorted((a, b) => b.value - a.value);
  const height = TITLE_HEIGHT + sorted.length * ROW_HEIGHT + MARGIN / 2;
  const rows = sorted.map(({ label, value, isOurs }, index) => {
    const length = Math.max(1, Math.round((value / sorted[0].value) * LONGEST_BAR));
    const top = TITLE_HEIGHT + index * ROW_HEIGHT;
    return `  <g transform="translate(${BAR_LEFT} ${top})" font-weight="${isOurs ? "bold" : "normal"}">
    <text x="${-GAP}" y="16" text-anchor="end">${escapeText(label)}</text>
    <rect width="${length}" height="${BAR_HEIGHT}" fill="${isOurs ? "#654ff0" : "#9aa3ad"}"/>
    <text x="${length + GAP}" y="16">${rounded(value)}</text>
  </g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="system-ui, sans-serif" font-size="14" fill="#1f2328">
  <title>${escapeText(title)}</title>
  <rect width="100%" height="100%" rx="6" fill="#fff"/>
  <text x="${MARGIN}" y="30" font-size="16" font-weight="bold">${escapeText(title)}</text>
${rows.join("\n")}
</svg>
`;
}
