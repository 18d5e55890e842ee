import { type Kysely, sql } from "kysely";
import type { Tables } from "../../context.js";

/**
 * Notes the team skills that were published from one personal skill under different names. The first may be an old
 * name or a skill that another was copied from, and laptops use both, so an admin decides.
 */
export async function migrateDoubledNames(db: Kysely<Tables>): Promise<void> {
  await sql`create table doubled_names (
    former_id text not null references skills (id), successor_id text not null references skills (id),
    primary key (former_id, successor_id))`.execute(db);

  const { rows } = await sql<{ source: string; team: string }>`select own.skill_id as source, copy.skill_id as team
    from skill_versions as own join skill_versions as copy on copy.digest = own.digest and copy.slug = own.slug
    join skills as team on team.id = copy.skill_id
    where team.tier = 'team' and own.skill_id <> team.id
    group by own.skill_id, copy.skill_id order by max(own.number) desc`.execute(db);
  const latest = new Map<string, string>();
  for (const { source, team } of rows) {
    const successor = latest.get(source);
    if (successor === undefined) latest.set(source, team);
    else await sql`insert into doubled_names values (${team}, ${successor}) on conflict do nothing`.execute(db);
  }
}

/** After a rename, what was doubled with the old name is doubled with the new one. */
export async function followRename(trx: Kysely<Tables>, oldId: string, newId: string): Promise<void> {
  await sql`insert into doubled_names select former_id, ${newId} from doubled_names
    where successor_id = ${oldId} and former_id <> ${newId} on conflict do nothing`.execute(trx);
  await sql`delete from doubled_names where ${oldId} in (former_id, successor_id)`.execute(trx);
}
