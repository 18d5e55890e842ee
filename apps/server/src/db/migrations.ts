import { SkillyardError } from "@skillyard/core";
import { type Kysely, sql } from "kysely";
import { migrateActivity } from "../activity/tables.js";
import type { Store, Tables } from "../context.js";
import { migratePeople, migrateSignOn } from "../people/tables.js";
import { migrateDoubledNames } from "../skills/storage/doubled-names.js";
import { migrateRollbacks } from "../skills/storage/rollbacks-migration.js";
import { migrateStorage } from "../skills/storage/storage-tables.js";
import { migratePurging, migrateSkills } from "../skills/storage/tables.js";

/** One step of the schema. */
export type Migration = (trx: Kysely<Tables>, dialect: Store["dialect"]) => Promise<void>;

/** A step's version is its place in this list, so steps are only ever added, at the end. */
export const MIGRATIONS: readonly Migration[] = [
  migratePeople,
  migrateSkills,
  migratePurging,
  inTurn(migrateActivity, migrateStorage, migrateSignOn, migrateRollbacks, migrateDoubledNames),
];

function inTurn(...parts: Migration[]): Migration {
  return async (trx, dialect) => {
    for (const part of parts) await part(trx, dialect);
  };
}

/**
 * Brings the schema up to date as one write, so that replicas take turns and a crash leaves nothing half done.
 * Kysely's own migrator uses no transaction on SQLite.
 */
export function migrate(store: Store, migrations = MIGRATIONS): Promise<void> {
  return store.write(undefined, async (trx) => {
    await sql`create table if not exists migrations (version integer primary key, applied_at text not null)`.execute(
      trx,
    );
    const { rows } = await sql<{ version: number | null }>`select max(version) as version from migrations`.execute(trx);
    let version = rows[0]?.version ?? 0;
    if (version > migrations.length) {
      throw new SkillyardError(
        "schema-too-new",
        `The database has schema version ${version}, and this server knows only up to ${migrations.length}. Nothing was changed.`,
        { fix: "Upgrade skillyard-server, or restore a backup from before the upgrade." },
      );
    }
    for (const step of migrations.slice(version)) {
      await step(trx, store.dialect);
      await sql`insert into migrations values (${++version}, ${new Date().toISOString()})`.execute(trx);
    }
  });
}
