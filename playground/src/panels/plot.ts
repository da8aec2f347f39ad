// The population in the latest frames.
import { element, setText } from "../dom.js";
import { formatCount } from "../format.js";
import { oncePerFrame } from "../frames.js";
import type { Simulation } from "../simulation.js";

const SAMPLES = 200;
/** Past this ratio of most to least, the scale is logarithmic. */
const WIDEST_LINEAR_RATIO = 1000;

export function showPlot(simulation: Simulation): void {
  let populations: number[] = [];
  let lastGeneration: bigint | undefined;
  const sample = (): void => {
    const { generation, population } = simulation.life.exact;
    if (generation === lastGeneration) populations.pop();
    lastGeneration = generation;
    populations = [...populations, Number(population)].slice(-SAMPLES);
    plot(populations);
  };
  simulation.on("cells", oncePerFrame(sample));
  simulation.on("board", () => {
    populations = [];
  });
}

/** Draws in a unit square, which the page stretches. */
function plot(populations: number[]): void {
  const least = Math.min(...populations);
  const most = Math.max(...populations);
  const isLogarithmic = most > WIDEST_LINEAR_RATIO * least && least > 0;
  const scale = isLogarithmic ? Math.log : Number;
  const depthOf = (population: number): number =>
    most === least ? 0.5 : (scale(most) - scale(population)) / (scale(most) - scale(least));
  const shown = populations.length > 1 ? populations : [most, most];
  const points = shown.map((population, index) => `${index / (shown.length - 1)} ${depthOf(population)}`);
  const line = `M${points.join("L")}`;
  element("plot-line", SVGPathElement).setAttribute("d", line);
  element("plot-area", SVGPathElement).setAttribute("d", `${line}V1H0z`);
  const range = most === least ? formatCount(most) : `${formatCount(least)} to ${formatCount(most)}`;
  setText("plot-range", `${range} alive${isLogarithmic ? ", log scale" : ""}`);
}
