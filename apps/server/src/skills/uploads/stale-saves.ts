import type { Kysely } from "kysely";
import type { Tables } from "../../context.js";
import { type HttpError, httpError } from "../../http.js";
import { filesIn } from "../storage/blobs.js";
import { type Dossier, listingOf } from "../storage/dossier.js";

/** The version that an edit began from. A digest leaves out which files are executable, so several may share it. */
export interface Base {
  baseDigest: string;
  baseVersion?: number | undefined;
}

/** Throws if saving this listing could undo a save that its author has not seen. */
export async function assertCurrent(db: Kysely<Tables>, dossier: Dossier, base: Base, listing: string): Promise<void> {
  const { newest, versions } = dossier;
  const current = await listingOf(db, newest);
  // A save whose answer was lost on the way is sent again.
  if (listing === current) return;
  const cause = `"${newest.name}" has been saved since this edit began: it is at version ${newest.number}.`;
  const fix = "Keep a copy of your edit, load the newest version and make it there.";
  if (newest.digest !== base.baseDigest) throw stale(cause, fix);

  if (base.baseVersion !== undefined) {
    const version = versions.find(({ number }) => number === base.baseVersion);
    if (!version || (await listingOf(db, version)) !== current) throw stale(cause, fix);
    return;
  }

  // Without a number, the edit may have begun from any version of that digest.
  const now = modesOf(current);
  const switched = [...modesOf(listing)].filter(([path, executable]) => now.get(path) === !executable);
  if (switched.length === 0) return;
  for (const version of versions.filter(({ digest }) => digest === newest.digest)) {
    const then = modesOf(await listingOf(db, version));
    const undone = switched.find(([path, executable]) => then.get(path) === executable)?.[0];
    if (undone === undefined) continue;
    throw stale(
      `This save would undo a change since version ${version.number} to whether "${undone}" is executable.`,
      `Load version ${newest.number}, make your edit there, and send "baseVersion": ${newest.number} with it.`,
    );
  }
}

/** Throws if a skill has been saved since the version that someone saw when they chose to delete it. */
export function assertSeen({ newest }: Dossier, seen: number | undefined): void {
  if (seen === undefined || seen === newest.number) return;
  const cause = `"${newest.name}" has been saved since you saw it: it is at version ${newest.number}.`;
  throw stale(cause, "Load the newest version, and delete it there if you still mean to.");
}

function modesOf(listing: string): Map<string, boolean> {
  return new Map(filesIn(listing).map(({ path, executable }) => [path, executable]));
}

function stale(cause: string, fix: string): HttpError {
  return httpError(409, "stale", cause, fix);
}
