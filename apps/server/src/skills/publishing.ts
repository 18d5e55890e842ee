import type { User } from "@skillyard/team/api";
import type { Kysely } from "kysely";
import { appendLog } from "../activity/log.js";
import type { Context, Tables } from "../context.js";
import { type HttpError, httpError } from "../http.js";
import { requireRole } from "../people/roles.js";
import { forbidden, requireVisible, visibleVersion } from "./access.js";
import { type Dossier, isApproved, listingOf, readDossier, reviewOf, servedVersion } from "./dossier.js";
import { insertSkill, insertVersion, readFindings, settle, storeReview } from "./ledger.js";
import { assertSeen } from "./stale-saves.js";

/** Copies an approved version, with its approval, to the team skill of its slug, and gives that skill's id. */
export function publish({ store }: Context, user: User, id: string, digest: string): Promise<string> {
  requireRole(user, "admin");
  return store.write("skills", async (trx) => {
    const source = await requireVisible(trx, user, id);
    if (source.skill.tier === "team")
      throw forbidden("This is already a team skill.", "To serve an earlier version of it, roll it back.");
    const version = source.versions.find((each) => each.digest === digest && isApproved(source, each));
    if (!version) throw notApproved("Publish the digest that a reviewer approved.");

    const named = trx.selectFrom("skills").selectAll().where("tier", "=", "team").where("slug", "=", version.slug);
    const skill = (await named.executeTakeFirst()) ?? (await insertSkill(trx, version.slug));
    const team = await readDossier(trx, skill.id);
    if (team && servedVersion(team)?.digest === digest) return skill.id;
    const message = `Published by ${user.name}${version.message && `: ${version.message}`}`;
    const number = await insertVersion(trx, skill, { ...version, listing: await listingOf(trx, version), message });
    await storeReview(trx, skill.id, reviewOf(source, version), await readFindings(trx, id, digest));
    await settle(trx, { ...skill, deleted_at: null });
    const detail = `Version ${number}, by ${version.author}`;
    await appendLog(trx, { actor: user.name, action: "team.publish", skill: skill.slug, digest, detail });
    return skill.id;
  });
}

/** Serves an earlier approved version again, as a new one. This also brings back a skill that was withdrawn. */
export async function rollBackTeamSkill(trx: Kysely<Tables>, user: User, team: Dossier, number: number): Promise<void> {
  requireRole(user, "admin");
  const { skill } = team;
  const target = visibleVersion(team, user, number);
  const { digest } = target;
  if (!isApproved(team, target)) throw notApproved("Choose a version whose approval has not been revoked.");
  if (servedVersion(team)?.digest === digest) return;
  const message = `Rolled back to version ${number} by ${user.name}`;
  await insertVersion(trx, skill, { ...target, listing: await listingOf(trx, target), message });
  await settle(trx, { ...skill, deleted_at: null });
  const detail = `To version ${number}`;
  await appendLog(trx, { actor: user.name, action: "team.rollback", skill: skill.slug, digest, detail });
}

/** Stops serving a team skill, and keeps its history. */
export async function withdrawTeamSkill(trx: Kysely<Tables>, user: User, team: Dossier, seen?: number): Promise<void> {
  requireRole(user, "admin");
  const { skill } = team;
  if (skill.deleted_at !== null) return;
  assertSeen(team, seen);
  await settle(trx, { ...skill, deleted_at: new Date().toISOString(), servable_from: skill.newest + 1 });
  await appendLog(trx, { actor: user.name, action: "team.withdraw", skill: skill.slug });
}

function notApproved(fix: string): HttpError {
  return httpError(409, "not-approved", "That content is not approved.", fix);
}
