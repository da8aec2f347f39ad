// Gives a canvas one pixel of its own for each pixel of the screen that it covers.
import type { Rect, Size } from "../../types.js";

/** The screen's pixels to one of the canvas's CSS pixels. */
export function pixelRatioOf({ currentCSSZoom = 1 }: HTMLCanvasElement): number {
  return devicePixelRatio * currentCSSZoom;
}

/**
 * Sizes the canvas whenever the page gives it another size or pixel ratio, until the signal is aborted.
 * @param onResize Gets the content box, in CSS pixels. The canvas may have been cleared.
 */
export function followSize(canvas: HTMLCanvasElement, onResize: (box: Rect) => void, signal?: AbortSignal): void {
  const natural = { width: canvas.width, height: canvas.height };
  const { aspectRatio, contain, containIntrinsicSize } = canvas.style;
  let box: Rect | undefined;

  const resize = (): void => {
    holdNaturalSize(canvas, natural);
    if (!box?.width || !box.height) return;
    for (const side of ["width", "height"] as const) {
      const pixels = Math.round(box[side] * pixelRatioOf(canvas)) || 1;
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
  const noteAttributes = (records: MutationRecord[]): void => {
    for (const side of records.map((record) => record.attributeName as keyof Size)) natural[side] = canvas[side];
  };
  const attributes = new MutationObserver((records) => {
    noteAttributes(records);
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
    noteAttributes(attributes.takeRecords());
    sizes.disconnect();
    attributes.disconnect();
    holdNaturalSize(canvas, natural);
    const { clientWidth, clientHeight } = canvas;
    Object.assign(canvas.style, { aspectRatio, contain, containIntrinsicSize });
    // It can keep its sharp picture only if it is known to take its size from CSS.
    if (!clientWidth || clientWidth !== canvas.clientWidth || clientHeight !== canvas.clientHeight) {
      resample(canvas, natural);
    }
  });
}

/**
 * Where CSS gives a canvas no size, its number of pixels does, so it would grow each time that it was made sharp.
 * This has the page lay it out by the size that it came with.
 */
function holdNaturalSize(canvas: HTMLCanvasElement, { width, height }: Size): void {
  const { style } = canvas;
  if (getComputedStyle(canvas).aspectRatio.startsWith("auto")) style.aspectRatio = `auto ${width} / ${height}`;
  style.contain = "size";
  style.containIntrinsicSize = `${width}px ${height}px`;
}

/** Gives a canvas another number of pixels, which would otherwise clear it. */
function resample(canvas: HTMLCanvasElement, { width, height }: Size): void {
  const context = canvas.getContext("2d");
  const picture = canvas.width && canvas.height && context?.createPattern(canvas, "no-repeat");
  const scale = [width / canvas.width, height / canvas.height] as const;
  Object.assign(canvas, { width, height });
  if (!context || !picture) return;
  picture.setTransform(new DOMMatrix().scale(...scale));
  context.save();
  context.fillStyle = picture;
  context.fillRect(0, 0, width, height);
  context.restore();
}
