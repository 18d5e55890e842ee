import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { causeOf, codeOf, SkillyardError } from "@skillyard/core";
import { Kysely, sql } from "kysely";
import Database from "libsql";
import type { Logger } from "pino";
import type { Store, Tables } from "../context.js";
import { createAnnouncements } from "./announcements.js";
import { BUSY_MS, connect } from "./sqlite-connection.js";
import { threadedSqlite } from "./sqlite-driver.js";

/** Long enough for a select of this server to end, and no wait for a backup. */
const TRIM_WAIT_MS = 250;

/** Opens, or makes, the database in a folder that no other server is using. */
export function openSqlite(dataDir: string, logger: Logger): Store {
  const lock = lockFolder(dataDir);
  const file = join(dataDir, "skillyard.db");
  let database: Database.Database;
  try {
    database = openDatabase(file);
  } catch (error) {
    lock.close();
    throw error;
  }
  let isLost = false;
  const dialect = threadedSqlite(database, file, (err) => {
    isLost = true;
    logger.error({ err }, "Lost the database. Restart the server");
  });
  const db = new Kysely<Tables>({ dialect });
  const { subscribe, announce } = createAnnouncements(logger);
  let isOpen = true;
  // Waits for a transaction that is under way, and leaves everything in the one file unless another process is reading.
  function checkpoint(waitMs = BUSY_MS): Promise<boolean> {
    return db.connection().execute(async (connection) => {
      await sql`PRAGMA busy_timeout = ${sql.lit(waitMs)}`.execute(connection);
      try {
        const { rows } = await sql<{ busy: number }>`PRAGMA wal_checkpoint(TRUNCATE)`.execute(connection);
        return rows[0]?.busy === 0;
      } finally {
        await sql`PRAGMA busy_timeout = ${sql.lit(BUSY_MS)}`.execute(connection);
      }
    });
  }
  return {
    db,
    dialect: "sqlite",
    subscribe,
    isUp: () => isOpen && !isLost,
    async write(topic, change) {
      const result = await db.transaction().execute(change);
      if (topic) announce(topic);
      return result;
    },
    trimJournal: async () => void (await checkpoint(TRIM_WAIT_MS)),
    async scrub() {
      // secure_delete misses what a page's reshuffling leaves behind, and what was freed while it was off.
      await sql`VACUUM`.execute(db);
      if (!(await checkpoint())) throw new Error("Another process is reading the database.");
    },
    async close() {
      if (!isOpen) return;
      isOpen = false;
      try {
        await checkpoint();
      } finally {
        await db.destroy();
        lock.close();
      }
    },
  };
}

function openDatabase(file: string): Database.Database {
  try {
    return connect(privateFile(file));
  } catch (cause) {
    throw new SkillyardError("database-unreadable", `The database cannot be opened: ${causeOf(cause)}.`, {
      file,
      fix: "Check its permissions, or restore it from a backup.",
      cause,
    });
  }
}

// A second server would never hear of the first one's changes. The system drops SQLite's lock when a process dies, and
// holding it on a file of its own leaves the database free for backups.
function lockFolder(dataDir: string): Database.Database {
  let lock: Database.Database | undefined;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    lock = new Database(privateFile(join(dataDir, "server.lock")));
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return lock;
  } catch (cause) {
    lock?.close();
    if (codeOf(cause) === "SQLITE_BUSY") {
      throw new SkillyardError("data-dir-in-use", `Another server is using ${dataDir}.`, {
        fix: "Stop it, or pass another --data-dir. Replicas need PostgreSQL (--database-url).",
      });
    }
    const reason = codeOf(cause) === "EEXIST" ? "it is not a folder" : causeOf(cause);
    throw new SkillyardError("data-dir-unusable", `The data folder ${dataDir} cannot be written: ${reason}.`, {
      fix: "Pass --data-dir with a folder that this user can write.",
      cause,
    });
  }
}

// SQLite gives its -wal and -shm files the mode of the database.
function privateFile(file: string): string {
  if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode: 0o600 });
  chmodSync(file, 0o600);
  return file;
}
