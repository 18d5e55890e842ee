import { slugOf } from "@skillyard/core";
import { parseSkill } from "@skillyard/parser";
import { advance } from "@skillyard/review";
import type { User } from "@skillyard/team/api";
import { windowsFaultOf } from "@skillyard/transfer/internal";
import type { Kysely } from "kysely";
import { appendLog } from "../activity/log.js";
import type { Context, Tables } from "../context.js";
import { httpError } from "../http.js";
import {
  actOf,
  assertOwner,
  CORE,
  forbidden,
  requireCore,
  requireStored,
  requireVisible,
  visibleVersion,
} from "./access.js";
import { mainOf } from "./audits/inspections.js";
import { assertPreviewed, type Plan, type Previewed } from "./publishing/plans.js";
import { type Choices, rollBackTeamSkill, withdrawTeamSkill } from "./publishing/publishing.js";
import { type Hashed, storeBlobs } from "./storage/blobs.js";
import { type Dossier, listingOf, reviewOf, servedVersion, type Version } from "./storage/dossier.js";
import { erase } from "./storage/erasure.js";
import { insertVersion, type NewVersion, newSkill, nextNumber, settle, storeReview } from "./storage/ledger.js";
import { adding, choosing, passedOver, type Standing } from "./storage/standing.js";
import { assertCurrent, assertSeen, type Base } from "./uploads/stale-saves.js";
import { UNPRINTABLE, type Upload, uploadOf } from "./uploads/uploads.js";

// A slug becomes a folder's name on laptops.
const MAX_NAME_BYTES = 200;

interface Origin {
  message?: string | undefined;
  action?: "create" | "fork";
  /** The stored version that is copied. */
  source?: Version;
}

/** Makes a personal skill, and gives its id. */
export async function createSkill(
  { store }: Context,
  user: User,
  upload: Upload,
  { message = "", action = "create", source }: Origin = {},
): Promise<string> {
  const content = prepare(upload);
  return store.write("skills", async (trx) => {
    // A fork must not bring back what was purged while it was being read.
    if (source) await listingOf(trx, source);
    await assertNameFree(trx, user, content);
    const skill = newSkill(content.slug, user);
    await trx.insertInto("skills").values(skill).execute();
    await insertVersion(trx, skill, { ...content, author: user.name, message });
    await storeBlobs(trx, content);
    await settle(trx, skill);
    await appendLog(trx, { actor: user.name, action: `skill.${action}`, skill: skill.id });
    return skill.id;
  });
}

/** Saves a new version over the one that was edited, unless nothing has changed, and gives its number. */
export async function saveSkill(
  { store }: Context,
  user: User,
  id: string,
  { upload, message = "", ...base }: Base & { upload: Upload; message?: string | undefined },
): Promise<number> {
  const seen = await requireVisible(store.db, user, id);
  assertOwner(seen, user);
  const content = prepare({ ...upload, folder: seen.newest.name });
  return store.write("skills", async (trx) => {
    const dossier = await requireVisible(trx, user, id);
    await assertCurrent(trx, dossier, base, content.listing);
    // Content that states no name keeps the one that it was reviewed under.
    const { name, slug } = dossier.versions.find(({ digest }) => digest === content.digest) ?? content;
    const number = await addVersion(
      trx,
      user,
      dossier,
      { ...content, name, slug, author: user.name, message },
      "skill.save",
    );
    await storeBlobs(trx, content);
    return number;
  });
}

/** Copies a core skill, or what a team skill serves, to a personal draft, and gives its id. */
export async function forkSkill(context: Context, user: User, id: string): Promise<string> {
  if (id.startsWith(CORE)) {
    const core = await requireCore(context, id);
    const upload = uploadOf(core.files, core.manifest.name);
    return createSkill(context, user, upload, { message: "Forked from the core skill", action: "fork" });
  }
  const dossier = await requireStored(context.store.db, id);
  // Whoever still has the page of a team skill that was revoked is told why it cannot be forked.
  if (dossier.skill.tier !== "team" || dossier.skill.deleted_at !== null) visibleVersion(dossier, user);
  if (dossier.skill.tier !== "team")
    throw forbidden("Only team and core skills can be forked.", "Fork it once it is published.");
  const served = servedVersion(dossier);
  if (!served) {
    const cause = `"${dossier.skill.slug}" has been withdrawn or revoked, so there is nothing to fork.`;
    throw httpError(409, "not-served", cause, "Ask an admin to publish it again.");
  }
  const listing = await listingOf(context.store.db, served);
  const main = await mainOf(context.store.db, listing);
  const upload = { digest: served.digest, listing, blobs: new Map(), main, folder: served.name };
  const message = `Forked from version ${served.number} of the team's skill`;
  return createSkill(context, user, upload, { message, action: "fork", source: served });
}

/** Works out a personal skill's return to one of its versions. */
export async function planOwnRollback(
  db: Kysely<Tables>,
  user: User,
  dossier: Dossier,
  number: number,
): Promise<Plan & { target: Version; after: Standing }> {
  assertOwner(dossier, user);
  const { skill, versions, newest } = dossier;
  const target = visibleVersion(dossier, user, number);
  const isSame = (await listingOf(db, target)) === (await listingOf(db, newest));
  const copy = { ...target, number: await nextNumber(db, skill.id) };
  const after = isSame
    ? dossier
    : adding(dossier, copy, reviewOf(dossier, target), passedOver(versions, target.digest));
  const withdraws = !isSame && reviewOf(dossier, newest).state === "pending";
  const warnings = withdraws ? [`This withdraws your request for a review of version ${newest.number}.`] : [];
  return { moves: [{ before: dossier, after }], warnings, target, after };
}

/** Makes an earlier version's content the newest. */
export function rollBack({ store }: Context, user: User, id: string, number: number, choices: Choices): Promise<void> {
  return store.write("skills", async (trx) => {
    const dossier = await requireVisible(trx, user, id);
    if (dossier.skill.tier === "team") return rollBackTeamSkill(trx, user, dossier, number, choices);
    const { target, after, ...plan } = await planOwnRollback(trx, user, dossier, number);
    assertPreviewed(plan, choices);
    const version = { ...target, listing: await listingOf(trx, target), message: `Rolled back to version ${number}` };
    await addVersion(trx, user, { ...dossier, skill: after.skill }, version, "skill.rollback");
  });
}

/** Deletes a personal skill with its content, or withdraws a team skill, whose versions stay. */
export async function deleteSkill(
  { store }: Context,
  user: User,
  id: string,
  seen: Previewed & { baseVersion?: number | undefined },
): Promise<void> {
  await store.write("skills", async (trx) => {
    const dossier = await requireVisible(trx, user, id);
    if (dossier.skill.tier === "team") return withdrawTeamSkill(trx, user, dossier, seen);
    assertOwner(dossier, user);
    assertSeen(dossier, seen.baseVersion);
    await withdrawRequest(trx, user, dossier, "The skill was deleted.");
    await erase(trx, store.dialect, dossier.versions);
    await settle(trx, dossier.skill);
    await appendLog(trx, { actor: user.name, action: "skill.delete", skill: dossier.skill.id });
  });
  await store.trimJournal();
}

/** The id of a user's personal skill that has this slug, in its newest version or else in the one that is served. */
export async function findOwn(db: Kysely<Tables>, user: User, slug: string, except = ""): Promise<string | undefined> {
  if (UNPRINTABLE.test(slug)) return undefined;
  const own = db
    .selectFrom("skills")
    .select("id")
    .where("owner_id", "=", user.id)
    .where("deleted_at", "is", null)
    .where("id", "!=", except);
  const named = await own.where("slug", "=", slug).executeTakeFirst();
  return (named ?? (await own.where("served_slug", "=", slug).executeTakeFirst()))?.id;
}

function prepare({ main, folder = "", ...content }: Upload): Hashed & { name: string; slug: string } {
  const { name } = parseSkill(main, { folder }).manifest;
  const slug = slugOf(name);
  const fix = "Start SKILL.md with a short name between two lines of ---, such as: name: brew-tea";
  if (name === "") throw httpError(400, "invalid-name", "The skill has no name, and no folder to take one from.", fix);
  if (!/[\p{L}\p{N}]/u.test(slug) || UNPRINTABLE.test(name) || Buffer.byteLength(slug) > MAX_NAME_BYTES) {
    const cause = `A skill's name needs a letter or digit, no control character, and at most ${MAX_NAME_BYTES} bytes.`;
    throw httpError(400, "invalid-name", cause, fix);
  }
  if (windowsFaultOf(slug))
    throw httpError(400, "invalid-name", `Windows cannot have a folder named "${slug}".`, `Call it "${slug}-skill".`);
  return { ...content, name, slug };
}

async function assertNameFree(
  trx: Kysely<Tables>,
  user: User,
  { name, slug }: Pick<NewVersion, "name" | "slug">,
  except?: string,
): Promise<void> {
  if ((await findOwn(trx, user, slug, except)) === undefined) return;
  const fix = "Give this one another name, or edit or delete that one.";
  throw httpError(409, "name-clash", `You already have a skill named "${name}".`, fix);
}

async function addVersion(
  trx: Kysely<Tables>,
  user: User,
  dossier: Dossier,
  version: NewVersion,
  action: string,
): Promise<number> {
  const { skill, newest } = dossier;
  if (version.listing === (await listingOf(trx, newest))) return newest.number;
  if (version.slug !== skill.slug) await assertNameFree(trx, user, version, skill.id);
  await withdrawRequest(trx, user, dossier, "A newer version was saved.");
  const number = await insertVersion(trx, skill, version);
  await settle(trx, choosing(skill, version.digest));
  await appendLog(trx, { actor: user.name, action, skill: skill.id });
  return number;
}

async function withdrawRequest(trx: Kysely<Tables>, user: User, dossier: Dossier, reason: string): Promise<void> {
  const review = reviewOf(dossier, dossier.newest);
  if (review.state !== "pending") return;
  const { digest, skill } = review;
  await storeReview(trx, dossier.skill.id, advance(review, { ...actOf(user, digest), type: "withdraw", reason }));
  await appendLog(trx, { actor: user.name, action: "review.withdraw", skill, digest, detail: reason });
}
