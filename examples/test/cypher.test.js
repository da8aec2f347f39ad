import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { runField, soup } from "../../test/support/naive.ts";
import { countCells, createGrid, readLive, writeLive } from "../cypher/cells.ts";
import { withDatabase as withLadybug } from "../cypher/ladybug/database.ts";
import { withDatabase as withNeo4j } from "../cypher/neo4j/database.ts";
import { runInCypher, runInGraphLife } from "../cypher/run.ts";
import { outputOf } from "./support.js";

const idsOf = (rows) => rows.flat().flatMap((cell, id) => (cell ? [id] : []));
const fieldOf = (ids) =>
  Array.from({ length: 25 }, (_, y) => Array.from({ length: 25 }, (_, x) => +ids.includes(25 * y + x)));

function testExample(withDatabase, flags) {
  for (const run of [runInGraphLife, runInCypher]) {
    test(`${run.name} leaves the naive stepper's cells in the database`, () =>
      withDatabase(async (query) => {
        await createGrid(query, 25);
        for (const rows of [fieldOf([]), soup(25, 25, 1, 0.2), fieldOf([0])]) {
          const expected = idsOf(runField(rows, "bounded", 20));
          await writeLive(query, idsOf(rows));
          await run(query, 20);
          assert.deepEqual(await readLive(query), expected);
          assert.equal(await countCells(query, true), expected.length);
          assert.equal(await countCells(query, false), 625 - expected.length);
        }
      }));
  }

  test("the example prints the R-pentomino's counts and a time for both runs", () => {
    const live = idsOf(runField(fieldOf([287, 288, 311, 312, 337]), "bounded", 100)).length;
    const result = `${live} live, ${625 - live} dead after 100 generations, in [\\d.]+ ms`;
    assert.match(
      outputOf("cypher", ...flags).join("\n"),
      new RegExp(`^GraphLife.*: ${result}\nCypher alone: ${result}\nThe same`),
    );
  });

  test("the two runs agree from a random fifth of the cells", () => {
    assert.equal(
      outputOf("cypher", ...flags, "--random", "--generations=10").at(-1),
      "The same cells are alive in both.",
    );
  });

  test("ids are stored as integers", () =>
    withDatabase(async (query) => {
      await createGrid(query, 2);
      // Only a division of integers drops the remainder.
      const rows = await query("MATCH (cell:Cell) RETURN cell.id / 2 AS half ORDER BY half");
      assert.deepEqual(
        rows.map(({ half }) => half),
        [0, 0, 1, 1],
      );
    }));

  test("no cell is left behind, after a success or a failure", async () => {
    await withDatabase((query) => createGrid(query, 2));
    const failing = async (query) => {
      await createGrid(query, 2);
      throw new Error("Stopped halfway.");
    };
    await assert.rejects(withDatabase(failing), /Stopped halfway/);
    assert.equal(await withDatabase((query) => countCells(query, false)), 0);
  });
}

describe("on Ladybug", () => testExample(withLadybug, []));
describe("on Neo4j", { skip: !process.env.NEO4J_URI && "NEO4J_URI is not set" }, () =>
  testExample(withNeo4j, ["--neo4j"]),
);
