// The data of assembly/programs/table.ts, which interprets any table rule.
import { tableModule } from "../../build/table.js";
import { layersFor } from "../quadtree/bitmap.js";
import type { TableRule } from "../rules/rule.js";
import { diagramOf } from "./diagram.js";
import { backgroundBits, type Program, programFrom } from "./program.js";

/** Enough for any rule: a diagram of nine cells has at most 141 nodes, of two words each. */
export const TABLE_ROOM = 1280;

export function tableProgram(rule: TableRule): Program {
  const layers = layersFor(rule.states);
  const diagram = diagramOf(rule.table);
  const words = [layers, rule.states, backgroundBits(rule), ...diagram];
  return programFrom(tableModule, words, { layers, room: TABLE_ROOM, cost: 3 * layers - 2 + diagram.length / 11 });
}
