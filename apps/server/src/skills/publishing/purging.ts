import type { PurgePlan, User } from "@skillyard/team/api";
import { type Kysely, sql } from "kysely";
import { appendLog } from "../../activity/log.js";
import type { Context, Store, Tables } from "../../context.js";
import { httpError } from "../../http.js";
import { requireRole } from "../../people/roles.js";
import { requireStored, requireVisible, visibleVersion } from "../access.js";
import { filesIn } from "../storage/blobs.js";
import { listingOf, notFound, type Version } from "../storage/dossier.js";
import { erase, requestScrub, scrubIfRequested, type VersionKey } from "../storage/erasure.js";
import { settle } from "../storage/ledger.js";
import { listedFiles } from "../storage/listed-files.js";
import { purging } from "../storage/standing.js";
import { assertPreviewed, type Plan, type Previewed } from "./plans.js";
import { readStanding } from "./succession.js";

/** What a purge of a version would take, and what it would leave. */
export async function planPurge({ store }: Context, user: User, id: string, number?: number): Promise<PurgePlan> {
  requireRole(user, "admin");
  const { db, dialect } = store;
  const version = visibleVersion(await requireVisible(db, user, id), user, number);
  const files = filesIn(await listingOf(db, version));
  const holders = new Map<string, Set<string>>();
  for (const holder of await holdersOf(db, dialect, files)) {
    if (holder.digest !== version.digest)
      holders.set(holder.hash, (holders.get(holder.hash) ?? new Set<string>()).add(nameOf(holder)));
  }
  return {
    versions: (await copiesOf(db, version)).length,
    shared: files.flatMap(({ path, hash }) =>
      holders.has(hash) ? [{ path, versions: holders.get(hash)?.size ?? 0 }] : [],
    ),
  };
}

/** Works out which versions a purge takes, and what that does to the skill at hand and to the team's. */
export async function planErasure(
  db: Kysely<Tables>,
  dialect: Store["dialect"],
  user: User,
  version: Version,
  paths: readonly string[],
): Promise<Plan & { versions: VersionKey[] }> {
  requireRole(user, "admin");
  const wanted = new Set(paths);
  const files = filesIn(await listingOf(db, version)).filter(({ path }) => wanted.has(path));
  if (files.length < wanted.size) {
    const fix = "Name files as the version lists them. Nothing was purged.";
    throw httpError(400, "invalid-input", `Version ${version.number} lacks one of those files.`, fix);
  }
  const found = [...(await copiesOf(db, version)), ...(await holdersOf(db, dialect, files))];
  const versions = [...new Map(found.map((each) => [nameOf(each), each])).values()];
  const skillIds = [...new Set(versions.map(({ skill_id }) => skill_id))].sort();
  const moves: Plan["moves"] = [];
  for (const id of skillIds) {
    const before = await readStanding(db, id);
    const numbers = versions.flatMap(({ skill_id, number }) => (skill_id === id ? [number] : []));
    if (before.skill.tier === "team" || id === version.skill_id)
      moves.push({ before, after: purging(before, numbers) });
  }
  const where = skillIds.length > 1 ? `, in ${skillIds.length} skills` : "";
  return { versions, moves, warnings: versions.length > 1 ? [`${versions.length} versions go${where}.`] : [] };
}

/**
 * Removes a version's content for good, in every skill that has it, and with it every version that holds one of the
 * `files`. An admin need not be able to see it: a secret in a draft is in the database too.
 */
export async function purge(
  context: Context,
  user: User,
  id: string,
  number: number,
  { files, ...seen }: Previewed & { files: readonly string[] },
): Promise<void> {
  requireRole(user, "admin");
  const { store } = context;
  await store.write("skills", async (trx) => {
    const version = (await requireStored(trx, id)).versions.find((each) => each.number === number);
    if (!version) throw notFound();
    const { versions, ...plan } = await planErasure(trx, store.dialect, user, version, files);
    assertPreviewed(plan, seen);
    await erase(trx, store.dialect, versions);
    for (const skillId of new Set(versions.map(({ skill_id }) => skill_id))) {
      const skill = await trx.selectFrom("skills").selectAll().where("id", "=", skillId).executeTakeFirstOrThrow();
      await settle(trx, skill);
      for (const { number, digest } of versions.filter(({ skill_id }) => skill_id === skillId)) {
        const subject =
          skill.tier === "team"
            ? { action: "team.purge", skill: skill.slug, digest }
            : { action: "skill.purge", skill: skill.id };
        await appendLog(trx, { actor: user.name, ...subject, detail: `Version ${number}` });
      }
    }
    await requestScrub(trx);
  });
  if (await scrubIfRequested(context)) return;
  const cause = "The content is purged, but traces of it may remain in the database's files.";
  throw httpError(500, "scrub-failed", cause, "End any backup, see that the disk has room, and restart the server.");
}

function nameOf({ skill_id, number }: VersionKey): string {
  return `${skill_id} ${number}`;
}

/** The versions with this content: the version itself, and what was published, forked or rolled back from it. */
function copiesOf(db: Kysely<Tables>, { digest }: Version): Promise<VersionKey[]> {
  const versions = db.selectFrom("skill_versions").select(["skill_id", "number", "digest"]);
  return versions.where("digest", "=", digest).where("purged_at", "is", null).orderBy("number").execute();
}

/** The versions that hold the bytes of one of these files, under any name. */
async function holdersOf(
  db: Kysely<Tables>,
  dialect: Store["dialect"],
  files: readonly { hash: string }[],
): Promise<(VersionKey & { hash: string })[]> {
  if (files.length === 0) return [];
  const { rows } = await sql<VersionKey & { hash: string }>`select * from (${listedFiles(dialect)}) as listed
    where hash in (${sql.join(files.map(({ hash }) => hash))})`.execute(db);
  return rows;
}
