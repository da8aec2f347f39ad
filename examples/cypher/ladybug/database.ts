// All that is particular to Ladybug: opening it, its schema, and its driver's calls.
import { Connection, Database, type PreparedStatement, type QueryResult } from "@ladybugdb/core";
import type { Query } from "../query.js";

const BUFFER_BYTES = 2 ** 28;
/** Ladybug's default reserves 8 TiB of address space, which some hosts refuse. */
const DATABASE_BYTES = 2 ** 30;

/** Lends out an empty database in memory. */
export async function withDatabase<T>(use: (query: Query) => Promise<T>): Promise<T> {
  const database = new Database(":memory:", BUFFER_BYTES, true, false, DATABASE_BYTES);
  const connection = new Connection(database);
  // Each prepared statement holds on to memory, so preparing anew for every generation would fill the buffer.
  const statements = new Map<string, PreparedStatement>();
  const query: Query = async <Row>(statement: string, parameters = {}) => {
    const prepared = statements.get(statement) ?? (await connection.prepare(statement));
    statements.set(statement, prepared);
    const result = (await connection.execute(prepared, parameters)) as QueryResult;
    try {
      return (await result.getAll()) as Row[];
    } finally {
      result.close();
    }
  };
  try {
    await query("CREATE NODE TABLE Cell(id INT64 PRIMARY KEY, x INT64, y INT64, alive BOOLEAN, next BOOLEAN)");
    await query("CREATE REL TABLE NEIGHBOUR_OF(FROM Cell TO Cell)");
    return await use(query);
  } finally {
    await connection.close();
    await database.close();
  }
}
