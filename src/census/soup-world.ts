// A world for soups under B3/S23, on the module in assembly/census. The rare soup that outgrows it moves to another.
import { STATE } from "../../assembly/memory-map.js";
import { type CensusExports, censusModule } from "../../build/census.js";
import type { Cell } from "../cell.js";
import type { Pause, Pausing } from "../pausing.js";
import { Tenant } from "../wasm/tenant.js";
import type { Workspace } from "../wasm/workspace.js";
import type { Cells } from "./cells.js";
import type { World } from "./world.js";

const BYTES_PER_CELL = 8;
/** Cells this near the origin are well inside the square. */
const REACH = 1450;

export class SoupWorld extends Tenant<Cells, CensusExports> implements World {
  readonly #roomy: World;
  #hasMoved = false;

  /** Takes the world to move to. */
  constructor(roomy: World) {
    super(censusModule);
    this.#roomy = roomy;
  }

  load(cells: Cells): void {
    this.#hasMoved = cells.some((cell) => Math.abs(cell[0]) > REACH || Math.abs(cell[1]) > REACH);
    if (this.#hasMoved) this.#roomy.load(cells);
    else write(this.open(), cells);
  }

  run(generations: number): Iterable<Pause> {
    const left = this.#hasMoved ? generations : this.open().wasm.advanceSoup(generations);
    return left < 0 ? [] : this.#move().run(left);
  }

  runForEnvelope(generations: number): Pausing<Cells> {
    return this.#move().runForEnvelope(generations);
  }

  #move(): World {
    if (!this.#hasMoved) this.#roomy.load(this.cells());
    this.#hasMoved = true;
    return this.#roomy;
  }

  population(): number {
    return this.#hasMoved ? this.#roomy.population() : this.open().wasm.soupPopulation();
  }

  cells(): Cells {
    return this.#hasMoved ? this.#roomy.cells() : read(this.open());
  }

  protected save(workspace: Workspace<CensusExports>): Cells {
    return this.#hasMoved ? [] : read(workspace);
  }

  protected restore(workspace: Workspace<CensusExports>, saved: Cells = []): void {
    const end = workspace.wasm.END.value;
    this.reserve(workspace, end);
    // The soup overwrites the data of the program in force, so the next board must install its own again.
    workspace.program = undefined;
    workspace.bytes.fill(0, STATE, end);
    write(workspace, saved);
  }
}

function write({ wasm }: Workspace<CensusExports>, cells: Cells): void {
  wasm.clearSoup();
  for (const cell of cells) wasm.addSoupCell(cell[0], cell[1]);
}

function read(workspace: Workspace<CensusExports>): Cell[] {
  const { wasm } = workspace;
  const population = wasm.soupPopulation();
  const start = wasm.END.value;
  workspace.reserve(start + population * BYTES_PER_CELL);
  wasm.listSoupCells();
  const { words } = workspace;
  const cells: Cell[] = [];
  for (let at = start >> 2; cells.length < population; at += 2) cells.push([words[at], words[at + 1]]);
  return cells;
}
