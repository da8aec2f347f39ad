/** Visits each unbroken horizontal run of cells in one state, in reading order. */
export function forEachRun(
  cells: Uint8Array,
  { width, height }: { width: number; height: number },
  state: number,
  visit: (x: number, y: number, length: number) => void,
): void {
  for (let y = 0, row = 0; y < height; y++, row += width) {
    for (let x = 0; x < width; x++) {
      if (cells[row + x] !== state) continue;
      const start = x;
      while (x < width && cells[row + x] === state) x++;
      visit(start, y, x - start);
    }
  }
}
