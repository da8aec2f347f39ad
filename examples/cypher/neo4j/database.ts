// All that is particular to Neo4j: reaching a server, leaving it as it was, and its driver's calls. It needs no schema.
import neo4j from "neo4j-driver";
import type { Query, Value } from "../query.js";

/** Lends out the database at NEO4J_URI, in one transaction that is never committed. */
export async function withDatabase<T>(use: (query: Query) => Promise<T>): Promise<T> {
  const { NEO4J_URI, NEO4J_USERNAME = "neo4j", NEO4J_PASSWORD, NEO4J_DATABASE } = process.env;
  if (!NEO4J_URI) throw new Error("Set NEO4J_URI to the server's address, such as neo4j://localhost:7687.");
  const login = NEO4J_PASSWORD ? neo4j.auth.basic(NEO4J_USERNAME, NEO4J_PASSWORD) : undefined;
  // By default the driver returns integers as objects, which GraphLife refuses as ids.
  const driver = neo4j.driver(NEO4J_URI, login, { disableLosslessIntegers: true });
  const session = driver.session({ database: NEO4J_DATABASE });
  try {
    const transaction = await session.beginTransaction();
    const query: Query = async <Row>(statement: string, parameters = {}) => {
      const { records } = await transaction.run(statement, withIntegers(parameters));
      return records.map((record) => record.toObject() as Row);
    };
    const others = await query("MATCH (cell:Cell) RETURN true AS found LIMIT 1");
    if (others.length) throw new Error("The database already has Cell nodes. Use one that has none.");
    return await use(query);
  } finally {
    // Closing the session rolls its transaction back.
    await session.close().finally(() => driver.close());
  }
}

/** The driver sends every number as a float, so the id 7 would be stored as 7.0. */
function withIntegers(value: Value): unknown {
  if (typeof value === "number" && Number.isSafeInteger(value)) return neo4j.int(value);
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(withIntegers);
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, withIntegers(entry)]));
}
