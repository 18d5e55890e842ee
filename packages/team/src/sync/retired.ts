import { existsSync, utimesSync } from "node:fs";
import { lstat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { causeOf } from "@skillyard/core";
import type { SyncedSkill, SyncedStore } from "@skillyard/runtime";
import { backUp, carryExtras, wouldLoseExtras } from "@skillyard/sources/internal";
import { markExpendable, newCopy, readExpendable, removeCopy, stateOf, unusedCopies } from "./copies.js";

/** A process that read the index before a sync must still find the files that it named. */
const GRACE_MS = 3600 * 1000;

/** What became of the user's own files in a copy that is no longer used. */
export interface LocalWork {
  name: string;
  /** The skill's new folder, to which `.git`, `.venv` and `node_modules` were moved. */
  carriedTo?: string;
  /** Where the copy was saved, since it was edited or held such folders with no place to go. */
  savedTo?: string;
  /** Where the copy stays since it could not be saved, and why. The next sync tries again. */
  stuck?: { folder: string; cause: string };
}

/** Starts the time for which a copy outlives its place in the index. */
export function retireCopy(store: SyncedStore, { copy, digest }: SyncedSkill): void {
  const folder = join(store.copies, copy);
  markExpendable(store, copy, digest);
  if (existsSync(folder)) utimesSync(folder, new Date(), new Date());
}

/**
 * Gets the user's files out of every copy that the index does not name, and then removes those that were retired a
 * while ago. It can be run again, so it also completes an interrupted sync and finds what was written since the last.
 */
export async function sweepCopies(
  store: SyncedStore,
  skills: readonly SyncedSkill[],
): Promise<{ copy: string; work: LocalWork }[]> {
  const successors = new Map(skills.map((skill) => [skill.slug, store.folderOf(skill)]));
  const found: { copy: string; work: LocalWork }[] = [];
  for (const { copy, slugs } of unusedCopies(store, skills)) {
    const stats = await lstat(join(store.copies, copy));
    let isEmptied = true;
    for (const name of slugs) {
      const work = await rescue(store, copy, name, successors.get(name));
      if (work.carriedTo || work.savedTo || work.stuck) found.push({ copy, work });
      if (work.stuck) isEmptied = false;
    }
    if (isEmptied && Date.now() - stats.mtimeMs > GRACE_MS) removeCopy(store, copy);
  }
  return found;
}

async function rescue(store: SyncedStore, copy: string, name: string, successor?: string): Promise<LocalWork> {
  const folder = store.folderOf({ copy, slug: name });
  const work: LocalWork = { name };
  try {
    const state = stateOf(folder);
    const expendable = readExpendable(store, copy);
    // A copy with no record is a download that never ended, or one whose edits were saved when it was retired.
    const isEdited = expendable.length > 0 && !expendable.includes(state);
    if (isEdited || wouldLoseExtras(folder, successor)) {
      const backup = join(dirname(store.index), "edited", newCopy(), name);
      await backUp(folder, backup);
      work.savedTo = backup;
      markExpendable(store, copy, state);
    }
    if (successor && wouldLoseExtras(folder, undefined)) {
      const isPartly = await carryExtras(folder, successor);
      if (!isPartly) work.carriedTo = successor;
    }
    // What remains is in the backup. Set aside, it goes with the copy and is not saved twice.
    if (work.savedTo) await carryExtras(folder, join(store.copies, copy, `.${newCopy()}`));
  } catch (error) {
    work.stuck = { folder, cause: causeOf(error) };
  }
  return work;
}
