// Gives a canvas one pixel of its own for each pixel of the screen that it covers.
import type { Rect, Size } from "../../types.js";

/**
 * Sizes the canvas whenever the page gives it another size or pixel ratio, until the signal is aborted.
 * @param onResize Gets the content box, in CSS pixels. The canvas may have been cleared.
 */
export function followSize(canvas: HTMLCanvasElement, onResize: (box: Rect) => void, signal?: AbortSignal): void {
  // A canvas that has had a player before still has the natural size that it was given then.
  const natural = {
    width: Number.parseFloat(canvas.style.containIntrinsicWidth) || canvas.width,
    height: Number.parseFloat(canvas.style.containIntrinsicHeight) || canvas.height,
  };
  let box: Rect | undefined;

  const resize = (): void => {
    if (!box?.width || !box.height) return;
    setNaturalSize(canvas, natural);
    for (const side of ["width", "height"] as const) {
      const pixels = Math.round(box[side] * devicePixelRatio) || 1;
      if (canvas[side] !== pixels) canvas[side] = pixels;
    }
    attributes.takeRecords();
    onResize(box);
  };

  const sizes = new ResizeObserver(([{ contentRect }]) => {
    box = contentRect;
    resize();
  });
  // The page may also size the canvas by its attributes.
  const attributes = new MutationObserver((records) => {
    for (const side of records.map((record) => record.attributeName as keyof Size)) natural[side] = canvas[side];
    resize();
  });
  const watchRatio = (): void => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true, signal });
    resize();
  };

  sizes.observe(canvas);
  attributes.observe(canvas, { attributeFilter: ["width", "height"] });
  watchRatio();
  signal?.addEventListener("abort", () => {
    sizes.disconnect();
    attributes.disconnect();
  });
}

/**
 * Where CSS gives a canvas no size, its number of pixels does, so it would grow each time that it was made sharp.
 * This has the page lay it out by the size that it came with.
 */
function setNaturalSize(canvas: HTMLCanvasElement, { width, height }: Size): void {
  const { style } = canvas;
  if (getComputedStyle(canvas).aspectRatio.startsWith("auto")) style.aspectRatio = `auto ${width} / ${height}`;
  style.contain = "size";
  style.containIntrinsicSize = `${width}px ${height}px`;
}
