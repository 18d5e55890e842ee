import { type Kysely, sql } from "kysely";
import type { Tables } from "../../context.js";
import { readHistory } from "./dossier.js";
import { choosing, passedOver, servedColumns } from "./standing.js";

const ROLLED_BACK = /^Rolled back to version \d+$/;

/** Records renames and what was rolled back from, finds past rollbacks in the histories, and serves accordingly. */
export async function migrateRollbacks(db: Kysely<Tables>): Promise<void> {
  await sql`alter table skills add column rolled_back text not null default '[]'`.execute(db);
  await sql`alter table skills add column replaced_by text`.execute(db);

  for (let skill of await db.selectFrom("skills").selectAll().where("newest", ">", 1).execute()) {
    // Purged versions too: what they rolled back from stays behind.
    const versions = await db
      .selectFrom("skill_versions")
      .select(["digest", "author", "message"])
      .where("skill_id", "=", skill.id)
      .orderBy("number", "desc")
      .execute();
    for (const [index, version] of [...versions.entries()].reverse()) {
      const isTeam = skill.tier === "team";
      const later = isTeam ? await writtenAfter(db, version) : [];
      const mayGoBack = isTeam || ROLLED_BACK.test(version.message);
      const passed = mayGoBack ? passedOver(versions.slice(index + 1), version.digest, later) : [];
      skill = choosing(skill, version.digest, passed);
    }
    await db
      .updateTable("skills")
      .set({ rolled_back: skill.rolled_back, ...servedColumns({ skill, ...(await readHistory(db, skill.id)) }) })
      .where("id", "=", skill.id)
      .execute();
  }
}

/** The content that an author saved after this, and never came back from. */
async function writtenAfter(
  db: Kysely<Tables>,
  { digest, author }: { digest: string; author: string },
): Promise<string[]> {
  const { rows } = await sql<{ digest: string }>`select later.digest from skill_versions as later join
    (select skill_id, max(number) as number from skill_versions join skills on skills.id = skill_id
      where digest = ${digest} and owner = ${author} group by skill_id) as own
    on later.skill_id = own.skill_id and later.number > own.number`.execute(db);
  return rows.map((row) => row.digest);
}
