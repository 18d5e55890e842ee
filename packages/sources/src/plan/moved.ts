import { existsSync } from "node:fs";
import { posix } from "node:path";
import { codeOf, type Offer, quoteCommand, SkillyardError, type SourceRequest } from "@skillyard/core";
import { mainFileOf } from "@skillyard/core/internal";
import { folderOf } from "../folder-name.js";
import { inventoryOf } from "../installed.js";
import { describeOrigin, pathOf } from "../lock/origin.js";
import type { LockEntry } from "../lock/schema.js";
import { isLocal } from "../sources/git/related.js";
import { isPath } from "../sources/git/remote.js";
import type { RankedOffer } from "./copies.js";
import { withOffers } from "./offers.js";
import type { Planner } from "./planner.js";
import { renameContent } from "./rename.js";

/**
 * Finds a locked skill: in its place, else wherever in the source it has moved to, which `origin.movedFrom` then says.
 * Given the lock's entry, it also notices that another skill has taken the place. Call it within `sharingFetches`.
 */
export async function findLocked(
  planner: Planner,
  name: string,
  request: SourceRequest,
  entry: LockEntry | undefined,
): Promise<Offer> {
  const inPlace = at(await offersOrNone(planner, request), request);
  // Where a place has several, as a site's index does, the name decides.
  const there = inPlace.length === 1 ? inPlace[0] : inPlace.find((offer) => folderOf(offer.name) === name);
  if (there && (!entry || isExpected(there, name, entry))) return there;

  const { path: _path, ...whole } = request;
  const before = entry?.commit ? await offersOrNone(planner, { ...whole, commit: entry.commit }, OLD_COMMIT) : [];
  const [was] = at(before, request);
  if (there && there.name === was?.name) return there;
  const wasAnother = (offer: Offer): boolean =>
    at(before, offer.origin).some((old) => old.name === offer.name && old !== was && !old.isCopy && !was?.isCopy);
  const others = (await offersOrNone(planner, whole)).filter(
    (offer) => pathOf(offer.origin) !== pathOf(request) && !offer.isCopy && !wasAnother(offer),
  );
  const upstreamName = was ? folderOf(was.name) : entry?.renamed ? undefined : name;
  const found =
    upstreamName === undefined
      ? await withSameText(others, name, entry)
      : others.filter((offer) => folderOf(offer.name) === upstreamName);

  const [moved] = found;
  // Another tool's lock may name no path at all, and then nothing has moved.
  const movedFrom = pathOf(request) || (entry && ".");
  if (moved && found.length === 1) return { ...moved, origin: { ...moved.origin, ...(movedFrom && { movedFrom }) } };
  // A name that is new to the source is upstream's new name for this skill; a known one is a skill that moved in.
  if (there && !moved && !before.some((old) => old !== was && old.name === there.name)) return there;
  const doubt = moved ? `, and ${found.length} other skills there have its name` : "";
  throw new SkillyardError("skill-gone", `"${name}" is no longer in ${describeOrigin(request)}${doubt}.`, {
    fix: `Keep the copy that you have, install it from where it is now, or remove it with \`${quoteCommand(["skillyard", "uninstall", name])}\`.`,
  });
}

/** History may have been rewritten, and then the name alone decides. */
const OLD_COMMIT = ["commit-not-found"];

/** Whether the skill in a locked place is plainly the locked one, so that no history needs to be fetched. */
function isExpected(offer: Offer, name: string, entry: LockEntry): boolean {
  if (!["git", "local"].includes(entry.source)) return true;
  if (!entry.renamed) return folderOf(offer.name) === name;
  return offer.origin.commit === entry.commit || folderOf(offer.name) === posix.basename(pathOf(entry));
}

function at(offers: readonly RankedOffer[], place: SourceRequest): RankedOffer[] {
  return offers.filter(({ origin }) => pathOf(origin) === pathOf(place));
}

function offersOrNone(planner: Planner, request: SourceRequest, alsoNone: string[] = []): Promise<RankedOffer[]> {
  // ClawHub also says "not found" of a version, or for want of a token, and its own words tell which.
  const none = ["no-skills", ...(request.source === "clawhub" ? [] : ["skill-not-found"]), ...alsoNone];
  return withOffers(planner, request, async (offers) => offers).catch((error: unknown) => {
    if (none.includes(codeOf(error) ?? "") || isDeleted(request, error)) return [];
    throw error;
  });
}

/** A local source that is not there has no skills. One that merely cannot be read may still have them. */
function isDeleted({ location }: SourceRequest, error: unknown): boolean {
  if (codeOf(error) === "repository-not-found")
    return isLocal(location) && !existsSync(isPath(location) ? location : new URL(location));
  return error instanceof SkillyardError && error.code === "source-not-found" && codeOf(error.cause) === "ENOENT";
}

/** The lock lacks a renamed skill's own name. Without a commit to look it up in, its folder and its text must tell. */
async function withSameText(offers: Offer[], name: string, entry: LockEntry | undefined): Promise<Offer[]> {
  const found: Offer[] = [];
  for (const offer of offers) {
    if (!entry || posix.basename(pathOf(offer.origin)) !== posix.basename(pathOf(entry))) continue;
    const { files } = renameContent(await offer.read(), name);
    const main = mainFileOf(files)?.path;
    if (main && inventoryOf(files).files[main] === entry.files[main]) found.push(offer);
  }
  return found;
}
