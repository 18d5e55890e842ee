import { randomUUID } from "node:crypto";
import { codeOf, messageOf, SkillyardError } from "@skillyard/core";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { Logger } from "pino";
import type { Store, Tables } from "../context.js";
import { createAnnouncements, TOPICS } from "./announcements.js";
import { CHANNEL, listen } from "./listener.js";
import { isOutage } from "./outage.js";

// Any number will do that other users of the database are unlikely to pick: this is "skyd".
const WRITE_LOCK = 0x736b7964;

/** Connects to a database that several replicas may share. */
export async function openPostgres(url: string, logger: Logger): Promise<Store> {
  const place = placeOf(url);
  const config: pg.ClientConfig = {
    connectionString: url,
    application_name: "skillyard-server",
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // A replica that vanishes in the middle of a write must not keep the lock.
    idle_in_transaction_session_timeout: 30_000,
  };
  const { pool, cutConnections } = createPool(config, logger);
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const { subscribe, announce } = createAnnouncements(logger);
  // The payloads of this replica's own writes, which it announces without waiting for the echo.
  const own = new Set<string>();
  let isUp = false;

  const listener = await listen(config, {
    onPayload(payload) {
      const topic = TOPICS.find((name) => payload.startsWith(`${name} `));
      if (topic && !own.delete(payload)) announce(topic);
    },
    onUp() {
      isUp = true;
      own.clear();
      logger.info({ database: place }, "Connected to the database");
      for (const topic of TOPICS) announce(topic, true);
    },
    onDown(cause, silent) {
      isUp = false;
      logger.error({ database: place, cause: messageOf(cause) }, "Lost the database");
      if (silent) cutConnections();
    },
  }).catch((cause: unknown) => {
    const reason = messageOf(cause) || codeOf(cause);
    throw new SkillyardError("database-unreachable", `The database at ${place} cannot be reached: ${reason}.`, {
      fix: "Check that PostgreSQL is running, that the database exists, and the user and password in its URL.",
    });
  });

  const commit: Store["write"] = async (topic, change) => {
    // Otherwise each writer in the queue would wait out a connection timeout of its own.
    if (!isUp) throw Object.assign(new Error("The database is not connected."), { code: "ECONNABORTED" });
    const payload = `${topic} ${randomUUID()}`;
    if (topic) own.add(payload);
    try {
      const result = await db
        .transaction()
        // The change must see what the writer before it committed while it waited for the lock.
        .setIsolationLevel("read committed")
        .execute(async (trx) => {
          await sql`select pg_advisory_xact_lock(${sql.lit(WRITE_LOCK)})`.execute(trx);
          // Delivered on commit, and only then.
          if (topic) await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(trx);
          return change(trx);
        });
      if (topic) announce(topic);
      return result;
    } catch (error) {
      own.delete(payload);
      // The commit may have happened, with only its answer lost.
      if (topic && isOutage(error)) announce(topic);
      throw error;
    }
  };

  // Writers queue here first, or those that wait for the lock would take every connection from the readers.
  let lastWrite: Promise<unknown> = Promise.resolve();
  return {
    db,
    dialect: "postgres",
    subscribe,
    isUp: () => isUp,
    write(topic, change) {
      const result = lastWrite.then(() => commit(topic, change));
      lastWrite = Promise.allSettled([result]).then(() => undefined);
      return result;
    },
    // The write-ahead log belongs to the cluster, which recycles it.
    trimJournal: async () => undefined,
    // VACUUM FULL would stop every replica's reads, for as long as a backup runs too.
    scrub: async () => void (await sql`vacuum blobs, blob_parts, reports, skill_reviews, skill_versions`.execute(db)),
    async close() {
      if (!isUp) cutConnections();
      isUp = false;
      listener.close();
      await db.destroy();
    },
  };
}

function createPool(config: pg.ClientConfig, logger: Logger): { pool: pg.Pool; cutConnections(): void } {
  const pool = new pg.Pool({ ...config, max: 10, query_timeout: 60_000 });
  const clients = new Set<pg.PoolClient>();
  // An error event that nobody hears ends the process, and the pool hears only those of its idle clients.
  const hear = (error: Error): void => logger.debug({ cause: error.message }, "A database connection failed");
  pool.on("error", hear);
  pool.on("connect", (client) => clients.add(client.on("error", hear)));
  pool.on("remove", (client) => clients.delete(client));
  return {
    pool,
    cutConnections() {
      for (const client of clients) if (client instanceof pg.Client) client.connection.stream.destroy();
    },
  };
}

/** The URL without its password and parameters. */
function placeOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed && /^postgres(?:ql)?:$/.test(parsed.protocol)) return parsed.host + parsed.pathname;
  throw new SkillyardError("invalid-database-url", "The database URL is not a PostgreSQL URL.", {
    fix: "Write it as postgres://user:password@host:5432/database, with special characters percent-encoded.",
  });
}
