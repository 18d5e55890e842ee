import { Worker } from "node:worker_threads";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import type Database from "libsql";
import { SQLITE_THREAD } from "../threads/programs.js";
import { execute, type Outcome, type Statement } from "./sqlite-connection.js";

/** The thread that has the writing connection. */
interface Writer {
  /** Resolves, with the function that ends the turn, when all who asked before have ended theirs. */
  turn(): Promise<() => void>;
  execute(statement: Statement): Promise<QueryResult<never>>;
  close(): Promise<void>;
}

/**
 * SQLite without long waits in the main thread. A select is answered here at once, and in WAL mode no writer blocks it.
 * Anything else goes to a thread, which a transaction has to itself. `onLost` hears if that thread fails.
 */
export function threadedSqlite(reader: Database.Database, file: string, onLost: (error: Error) => void): Dialect {
  const writer = startWriter(file, onLost);
  const turns = new WeakMap<DatabaseConnection, Promise<() => void>>();
  const run = (sql: string) => async (connection: DatabaseConnection) =>
    void (await connection.executeQuery(CompiledQuery.raw(sql)));

  const driver: Driver = {
    init: async () => undefined,
    async acquireConnection() {
      const connection: DatabaseConnection = {
        async executeQuery({ query, sql, parameters }) {
          if (query.kind === "SelectQueryNode" && !turns.has(connection)) return execute(reader, { sql, parameters });
          if (!turns.has(connection)) turns.set(connection, writer.turn());
          await turns.get(connection);
          return writer.execute({ sql, parameters });
        },
        streamQuery() {
          throw new Error("Queries are not streamed.");
        },
      };
      return connection;
    },
    beginTransaction: run("begin"),
    commitTransaction: run("commit"),
    rollbackTransaction: run("rollback"),
    releaseConnection: async (connection) => (await turns.get(connection))?.(),
    async destroy() {
      await writer.close();
      reader.close();
    },
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

function startWriter(file: string, onLost: (error: Error) => void): Writer {
  const worker = new Worker(SQLITE_THREAD, { workerData: file });
  const waiting: ((outcome: Outcome) => void)[] = [];
  const gone: Outcome = { failure: { message: "The database is closed.", code: "SQLITE_IOERR" } };
  let isGone = false;
  let last: Promise<void> = Promise.resolve();

  worker.on("message", (outcome: Outcome) => waiting.shift()?.(outcome)).on("error", onLost);
  const ended = new Promise((resolve) => worker.on("exit", resolve)).then(() => {
    isGone = true;
    for (const settle of waiting.splice(0)) settle(gone);
  });

  function turn(): Promise<() => void> {
    return new Promise((start) => {
      last = last.then(() => new Promise((end) => start(end)));
    });
  }

  return {
    turn,
    async execute(statement) {
      if (!isGone) worker.postMessage(statement);
      const outcome = isGone ? gone : await new Promise<Outcome>((settle) => waiting.push(settle));
      if ("result" in outcome) return outcome.result;
      throw Object.assign(new Error(outcome.failure.message), { code: outcome.failure.code });
    },
    async close() {
      const end = await turn();
      worker.postMessage(null);
      await ended;
      end();
    },
  };
}
