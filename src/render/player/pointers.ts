// Mouse, pen and touch. One pointer draws or pans; two pan and zoom.
import { intersection } from "../../geometry.js";
import type { Cell, Point } from "./camera.js";
import { lineAfter, type Stroke } from "./stroke.js";
import type { Viewport } from "./viewport.js";

/** What a press does until a pointer is added or lifted. */
export interface Gesture {
  move?(points: Point[]): void;
  lift?(): void;
  /** Called however the gesture ends. */
  end?(): void;
}

/** What a plain press of one pointer does. With no gesture, it pans. */
export type Tool = (start: Point, isFinger: boolean) => Gesture | undefined;

/** A finger that moves no further than this, in the page's pixels, is a tap. */
export const FINGER_SLOP = 8;
/** A finger that has moved alone for this many milliseconds is not the start of a pinch. */
const LONGEST_HEAD_START = 1500;
const PINCH_PER_LEVEL = 1.3;
const WHEEL_PER_LEVEL = 60;

export function connectPointers(viewport: Viewport, tool: Tool, signal?: AbortSignal): void {
  const { canvas } = viewport;
  const pointers = new Map<number, Point>();
  let gesture: Gesture | undefined;
  const endGesture = (): void => {
    const ended = gesture;
    gesture = undefined;
    ended?.end?.();
  };
  const pointsNow = (): Point[] => [...pointers.values()];
  const listen = (type: string, listener: (event: PointerEvent) => void): void =>
    canvas.addEventListener(type, listener as EventListener, { signal });

  listen("pointerdown", (event) => {
    const point = viewport.pointOf(event);
    // An event that a script has made has no pointer to capture.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    endGesture();
    const isPlain = pointers.size === 1 && !event.button && !event.shiftKey;
    gesture = (isPlain && tool(point, event.pointerType === "touch")) || moving(viewport, pointsNow());
  });
  listen("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    pointers.set(event.pointerId, viewport.pointOf(event));
    gesture?.move?.(pointsNow());
  });
  const onEnd = ({ type, pointerId }: PointerEvent): void => {
    if (!pointers.delete(pointerId)) return;
    if (type === "pointerup") gesture?.lift?.();
    endGesture();
    if (pointers.size) gesture = moving(viewport, pointsNow());
  };
  listen("pointerup", onEnd);
  listen("pointercancel", onEnd);
  // The document gets this in place of a canvas that is taken off the page.
  canvas.ownerDocument.addEventListener("lostpointercapture", onEnd, { signal });
  signal?.addEventListener("abort", endGesture);
  listen("contextmenu", (event) => event.preventDefault());
}

/** At first a finger only sketches, since it may turn out to be the first of a pinch. */
export function drawing(viewport: Viewport, stroke: Stroke, start: Point, isFinger: boolean): Gesture {
  const { camera } = viewport;
  const sketch: Cell[] = [];
  let last = camera.cellAt(start);
  let isTap = isFinger;
  let movedAt: number | undefined;
  const commit = (): void => stroke.mark(sketch.splice(0));
  const add = (cells: Cell[]): void => {
    const { region } = viewport;
    sketch.push(...cells.filter((cell) => intersection(region, { ...cell, width: 1n, height: 1n })));
    if (!isFinger) commit();
    viewport.repaint();
  };
  viewport.sketch = sketch;
  add([last]);
  return {
    move([point]) {
      isTap &&= distance(start, point) <= FINGER_SLOP * devicePixelRatio;
      if (isTap || camera.shrink > 1n) return;
      const cell = camera.cellAt(point);
      add(lineAfter(last, cell));
      last = cell;
      movedAt ??= performance.now();
      if (performance.now() - movedAt > LONGEST_HEAD_START) commit();
    },
    lift: commit,
    end() {
      viewport.sketch = undefined;
      viewport.repaint();
      stroke.end();
    },
  };
}

function moving(viewport: Viewport, start: Point[]): Gesture {
  let last = middleOf(start);
  let levels = 0;
  return {
    move(points) {
      const middle = middleOf(points);
      if (distance(last, middle)) viewport.pan(last.x - middle.x, last.y - middle.y);
      last = middle;
      const reached = Math.round(Math.log(spanOf(points) / spanOf(start)) / Math.log(PINCH_PER_LEVEL));
      if (reached !== levels) viewport.zoom(reached - levels, middle);
      levels = reached;
    },
  };
}

/** A trackpad's pinch arrives as a wheel with Ctrl held. With `onlyPinch`, any other wheel scrolls the page. */
export function connectWheel(viewport: Viewport, onlyPinch = false, signal?: AbortSignal): void {
  let travel = 0;
  const onWheel = (event: WheelEvent): void => {
    if (onlyPinch && !event.ctrlKey) return;
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    // A pinch comes in small steps.
    travel -= event.deltaY * (isInPixels ? (event.ctrlKey ? 4 : 1) : WHEEL_PER_LEVEL);
    if (Math.abs(travel) < WHEEL_PER_LEVEL) return;
    viewport.zoom(Math.sign(travel), viewport.pointOf(event));
    travel = 0;
  };
  viewport.canvas.addEventListener("wheel", onWheel, { passive: false, signal });
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function middleOf([first, second = first]: Point[]): Point {
  return { x: (first.x + second.x) >> 1, y: (first.y + second.y) >> 1 };
}

function spanOf([first, second = first]: Point[]): number {
  return Math.max(distance(first, second), 1);
}
