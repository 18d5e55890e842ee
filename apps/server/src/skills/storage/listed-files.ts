import { type Kysely, type RawBuilder, sql } from "kysely";

type Dialect = "sqlite" | "postgres";

/** A query for the `skill_id`, `number`, `digest` and `hash` of every file of every version. */
export function listedFiles(dialect: Dialect): RawBuilder<unknown> {
  return dialect === "postgres"
    ? sql`select skill_id, number, digest, file->>'hash' as hash
        from skill_versions, json_array_elements(listing::json) as file`
    : sql`select skill_id, number, digest, file.value->>'hash' as hash from skill_versions, json_each(listing) as file`;
}

/** Removes the files that no version lists. Saves take turns with this, so none finds a file stored and then loses it. */
export async function removeUnlisted<Tables>(trx: Kysely<Tables>, dialect: Dialect): Promise<void> {
  await sql`delete from blobs where hash in
    (select hash from blobs except select hash from (${listedFiles(dialect)}) as listed)`.execute(trx);
}
