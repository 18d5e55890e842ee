import type { User } from "@skillyard/team/api";
import type { Kysely } from "kysely";
import { appendLog } from "../../activity/log.js";
import type { Context, Tables } from "../../context.js";
import { httpError } from "../../http.js";
import { requireRole } from "../../people/roles.js";
import { forbidden, requireVisible, visibleVersion } from "../access.js";
import { type Dossier, isApproved, listingOf, reviewOf, type Version } from "../storage/dossier.js";
import { insertVersion, newSkill, nextNumber, readFindings, settle, storeReview } from "../storage/ledger.js";
import { adding, passedOver, rolledBackOf, type Standing, servedOf, withdrawing } from "../storage/standing.js";
import { assertSeen } from "../uploads/stale-saves.js";
import { assertPreviewed, type Plan, type Previewed } from "./plans.js";
import { lossesTo, readSuccession, replacedBy, type Succession, termsText } from "./succession.js";

/** What an admin says besides which version the team is to get. */
export interface Choices extends Previewed {
  /** Leaves the skill's other name in the team. */
  keepOld?: boolean | undefined;
}

/** The plan by which the team gets a version: one that is published, or one of its own again. */
interface Release extends Plan {
  version: Version;
  isNew: boolean;
  /** The team skill of that name afterwards, unless it serves that content already. */
  team: Standing | undefined;
  teamId: string;
  /** The team skill of its other name afterwards. */
  renamed: Standing | undefined;
}

/** Works out the publication of a personal skill's approved content. */
export async function planPublish(
  db: Kysely<Tables>,
  user: User,
  source: Dossier,
  digest: string,
  choices: Choices,
): Promise<Release> {
  requireRole(user, "admin");
  if (source.skill.tier === "team")
    throw forbidden("This is already a team skill.", "To serve an earlier version of it, roll it back.");
  const version = source.versions.find((each) => each.digest === digest && isApproved(source, each));
  if (!version) throw notApproved();
  const succession = await readSuccession(db, source, version);
  const release = await planRelease(db, source, version, succession, choices);
  if (!release.team) return release;
  const losses = await lossesTo(db, choices.keepOld ? { ...succession, renamed: undefined } : succession, version);
  return { ...release, warnings: [...ageOf(source, version, succession), ...losses, ...release.warnings] };
}

/** Copies an approved version, with its approval, to the team skill of its slug, and gives that skill's id. */
export function publish({ store }: Context, user: User, id: string, digest: string, choices: Choices): Promise<string> {
  requireRole(user, "admin");
  return store.write("skills", async (trx) => {
    const source = await requireVisible(trx, user, id);
    const release = await planPublish(trx, user, source, digest, choices);
    assertPreviewed(release, choices);
    const { version, team, teamId } = release;
    if (!team) return teamId;
    if (release.isNew) await trx.insertInto("skills").values(team.skill).execute();
    await storeReview(trx, teamId, reviewOf(source, version), await readFindings(trx, id, digest));
    const message = `Published by ${user.name}${version.message && `: ${version.message}`}`;
    const number = await carryOut(trx, user, { ...release, team }, message);
    const detail = `Version ${number}, by ${version.author}`;
    await appendLog(trx, { actor: user.name, action: "team.publish", skill: version.slug, digest, detail });
    return teamId;
  });
}

/** Works out a team skill's return to one of its versions. */
export async function planTeamRollback(
  db: Kysely<Tables>,
  user: User,
  team: Dossier,
  number: number,
  choices: Choices,
): Promise<Release> {
  requireRole(user, "admin");
  const version = visibleVersion(team, user, number);
  if (!isApproved(team, version)) throw notApproved();
  return planRelease(db, team, version, { ...(await readSuccession(db, team, version)), later: [] }, choices);
}

/** Serves an earlier approved version again, as a new one. This also brings back a skill that was withdrawn. */
export async function rollBackTeamSkill(
  trx: Kysely<Tables>,
  user: User,
  dossier: Dossier,
  number: number,
  choices: Choices,
): Promise<void> {
  const release = await planTeamRollback(trx, user, dossier, number, choices);
  assertPreviewed(release, choices);
  const { version, team } = release;
  if (!team) return;
  await carryOut(trx, user, { ...release, team }, `Rolled back to version ${number} by ${user.name}`);
  const { slug: skill, digest } = version;
  await appendLog(trx, { actor: user.name, action: "team.rollback", skill, digest, detail: `To version ${number}` });
}

/** Works out the withdrawal of a team skill. */
export function planWithdrawal(user: User, team: Dossier): Plan & { after: Standing } {
  requireRole(user, "admin");
  if (team.skill.tier !== "team") throw forbidden("Only a team skill can be withdrawn.", "Its owner can delete it.");
  const after = withdrawing(team);
  return { moves: [{ before: team, after }], warnings: [], after };
}

/** Stops serving a team skill, perhaps for the one with its new name, and keeps its history. */
export async function withdrawTeamSkill(
  trx: Kysely<Tables>,
  user: User,
  team: Dossier,
  seen: Previewed & { baseVersion?: number | undefined },
  successor?: { id: string; slug: string },
): Promise<void> {
  const plan = planWithdrawal(user, team);
  if (team.skill.deleted_at !== null) return;
  if (seen.baseVersion !== team.skill.served) assertSeen(team, seen.baseVersion);
  assertPreviewed(plan, seen);
  await settle(trx, { ...plan.after.skill, replaced_by: successor?.id ?? null });
  const detail = successor && `Renamed to ${successor.slug}`;
  await appendLog(trx, { actor: user.name, action: "team.withdraw", skill: team.skill.slug, detail });
}

/** The failure for content that the team cannot be given. */
export function notApproved(): Error {
  const cause = "That version is not approved, or its approval has been revoked.";
  return httpError(409, "not-approved", cause, "Look in the skill's history for one that is approved.");
}

async function planRelease(
  db: Kysely<Tables>,
  source: Dossier,
  version: Version,
  succession: Succession,
  { keepOld }: Choices,
): Promise<Release> {
  const { namesake, parent, later } = succession;
  const before: Standing = namesake ?? { skill: newSkill(version.slug), versions: [], reviews: new Map() };
  const teamId = before.skill.id;
  const common = { version, isNew: !namesake, teamId };
  if (servedOf(before)?.digest === version.digest) {
    const warnings = ["The team already gets this content, so nothing will change."];
    return { ...common, team: undefined, renamed: undefined, moves: [{ before, after: before }], warnings };
  }

  const copy = { ...version, skill_id: teamId, number: await nextNumber(db, teamId) };
  const newer = later.map(({ digest }) => digest);
  const team = adding(before, copy, reviewOf(source, version), passedOver(before.versions, version.digest, newer));
  const old = succession.renamed;
  // One that is withdrawn already must point here too, or restoring it would leave both names in the team.
  const renamed = parent && parent !== namesake && !keepOld ? withdrawing(parent, teamId) : undefined;

  const warnings: string[] = [];
  if (rolledBackOf(before.skill).includes(version.digest))
    warnings.push("The team had this content before, and was rolled back from it.");
  if (source.skill.tier === "personal" && before.skill.deleted_at !== null && before.versions.length > 0)
    warnings.push(`"${before.skill.slug}" was withdrawn from the team, and this brings it back.`);
  if (old && renamed) warnings.push(`This renames the team's "${old.skill.slug}" to "${version.slug}".`);
  const [replaced] = replacedBy(succession);
  const [had, gets] = [replaced ? termsText(replaced.team, replaced.served) : "", termsText(source, version)];
  if (had !== "" && had !== gets)
    warnings.push(`The terms change. They are now: ${had}. They become: ${gets || "the defaults"}.`);
  const moves = [{ before, after: team }, ...(old ? [{ before: old, after: renamed ?? old }] : [])];
  return { ...common, team, renamed, moves, warnings };
}

/** Says so if a version is not the one that an admin would take for the next. */
function ageOf(source: Dossier, version: Version, { origin, later }: Succession): string[] {
  const newer = source.versions.find((each) => each.number > version.number && isApproved(source, each));
  return [
    ...(origin?.digest === version.digest ? [`This was published before, as version ${origin.number}.`] : []),
    ...(later[0]
      ? [`This is older than ${version.author}'s version ${later[0].own}, which was published. Publishing rolls back.`]
      : newer
        ? [`This is older than ${version.author}'s version ${newer.number}, which is approved too.`]
        : []),
  ];
}

/** Stores a release, and gives the number of the team's new version. */
async function carryOut(
  trx: Kysely<Tables>,
  user: User,
  { version, team, renamed, moves }: Release & { team: Standing },
  message: string,
): Promise<number> {
  const number = await insertVersion(trx, team.skill, { ...version, listing: await listingOf(trx, version), message });
  await settle(trx, team.skill);
  if (renamed) await settle(trx, renamed.skill);
  if (renamed && moves.some(({ after }) => after === renamed)) {
    const detail = `Renamed to ${version.slug}`;
    await appendLog(trx, { actor: user.name, action: "team.withdraw", skill: renamed.skill.slug, detail });
  }
  return number;
}
