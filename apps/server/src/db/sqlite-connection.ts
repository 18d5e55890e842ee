import type { QueryResult } from "kysely";
import Database from "libsql";

/** How long a statement waits for another process's lock. */
export const BUSY_MS = 5000;

/** A statement, as a thread can be sent it. */
export interface Statement {
  sql: string;
  parameters: readonly unknown[];
}

/** What came of a statement. */
export type Outcome = { result: QueryResult<never> } | { failure: { message: string; code: string | undefined } };

/** Opens one connection to the database. */
export function connect(file: string): Database.Database {
  const database = new Database(file);
  database.exec(
    `PRAGMA busy_timeout = ${BUSY_MS}; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON`,
  );
  // Removed rows are overwritten. By default, libsql would build the copy that VACUUM makes in memory.
  database.exec("PRAGMA secure_delete = ON; PRAGMA temp_store = FILE");
  return database;
}

/** Runs a statement to its end. Its rows are of whatever type the query says. */
export function execute(database: Database.Database, { sql, parameters }: Statement): QueryResult<never> {
  const statement = database.prepare(sql);
  if (statement.reader) return { rows: statement.all(parameters) as never[] };
  const { changes, lastInsertRowid } = statement.run(parameters);
  return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) };
}
