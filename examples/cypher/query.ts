// What the rest of the example asks of a database.

export type Value = boolean | number | Value[] | { [key: string]: Value };

/** Runs one Cypher statement and returns its rows. */
export type Query = <Row>(statement: string, parameters?: Record<string, Value>) => Promise<Row[]>;
