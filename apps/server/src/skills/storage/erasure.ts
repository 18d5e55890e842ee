import type { Kysely } from "kysely";
import type { Context, Store, Tables } from "../../context.js";
import { removeUnlisted } from "./listed-files.js";

/** The key of one version. */
export interface VersionKey {
  skill_id: string;
  number: number;
  digest: string;
}

/** Empties versions, and removes their reviews and reports, whose findings and opinions quote them, and the files of theirs alone. */
export async function erase(
  trx: Kysely<Tables>,
  dialect: Store["dialect"],
  versions: readonly VersionKey[],
): Promise<void> {
  const emptied = { listing: "[]", message: "", purged_at: new Date().toISOString() };
  for (const { skill_id, number, digest } of versions) {
    await trx
      .updateTable("skill_versions")
      .set(emptied)
      .where("skill_id", "=", skill_id)
      .where("number", "=", number)
      .execute();
    await trx.deleteFrom("skill_reviews").where("skill_id", "=", skill_id).where("digest", "=", digest).execute();
  }
  for (const digest of new Set(versions.map((version) => version.digest))) {
    const holders = trx.selectFrom("skill_versions").select("number").where("digest", "=", digest);
    if (await holders.where("purged_at", "is", null).executeTakeFirst()) continue;
    await trx.deleteFrom("reports").where("digest", "=", digest).execute();
  }
  await removeUnlisted(trx, dialect);
}

/** Notes that the database's files must be scrubbed, in the transaction that makes it so: a crash then cannot skip it. */
export async function requestScrub(trx: Kysely<Tables>): Promise<void> {
  await trx.insertInto("scrubs").values({ requested_at: new Date().toISOString() }).execute();
}

/** Scrubs the database's files if that was asked for, and tells whether they are clean now. A failure is logged. */
export async function scrubIfRequested({ store, logger }: Pick<Context, "store" | "logger">): Promise<boolean> {
  const requests = (await store.db.selectFrom("scrubs").select("requested_at").execute()).map(
    (row) => row.requested_at,
  );
  if (requests.length === 0) return true;
  try {
    await store.scrub();
  } catch (err) {
    logger.error({ err }, "Removed content may remain in the database's files. The next start or purge tries again");
    return false;
  }
  await store.write(undefined, (trx) => trx.deleteFrom("scrubs").where("requested_at", "in", requests).execute());
  return true;
}
