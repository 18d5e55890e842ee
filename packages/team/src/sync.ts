import { setImmediate } from "node:timers/promises";
import { withLock } from "@skillyard/config";
import { codeOf, compareText, type ErrorReport, reportError } from "@skillyard/core";
import { type SyncedSkill, type SyncedStore, syncedStore } from "@skillyard/runtime";
import type { PublishedSkill } from "./api/published.js";
import type { Connection } from "./client.js";
import { isIntact, markExpendable, newCopy, removeCopy, writeCopy } from "./copies.js";
import { requireLogin } from "./login-file.js";
import { fetchFiles, listPublished } from "./published.js";
import { type LocalWork, retireCopy, sweepCopies } from "./retired.js";

const DOWNLOADS_AT_ONCE = 4;

/** How a sync is followed. */
export interface SyncOptions {
  onProgress?(message: string): void;
}

/** What a sync did to one skill. `restored` is for a copy that was edited or damaged here. */
export interface SyncChange extends LocalWork {
  version: number;
  change: "added" | "updated" | "restored" | "removed";
  /** The terms of its approval, unless they are the defaults. */
  terms?: Pick<SyncedSkill, "readOnly" | "offline" | "unconfined" | "permissions">;
}

/** What a sync did. */
export interface SyncReport {
  url: string;
  /** The number of skills that are here now. */
  total: number;
  changes: SyncChange[];
  /** The user's files that were found in copies which an earlier sync had replaced. */
  recovered: LocalWork[];
  /** The published skills that cannot be had here. */
  refused: { name: string; error: ErrorReport }[];
}

/** Makes the synced team tier match what the server has published. It changes all at once, or not at all. */
export async function syncSkills(stateDir: string, { onProgress }: SyncOptions = {}): Promise<SyncReport> {
  const { url, token } = await requireLogin(stateDir);
  const onWait = (seconds: number): void => onProgress?.(`Waiting ${seconds} s for the server's rate limit`);
  const store = syncedStore(stateDir);
  // The list is fetched under the lock too, or a slow sync could bring back what a later one dropped.
  return withLock(store.index, () => replaceSet(store, { url, token, onWait }));
}

async function replaceSet(store: SyncedStore, connection: Connection): Promise<SyncReport> {
  const before = new Map(store.read()?.skills.map((skill) => [skill.slug, skill]));
  const published = await listPublished(connection);
  const damaged = await findDamaged(store, before.values());

  const downloads = new Map<string, PublishedSkill>();
  const wanted = published.map((skill) => {
    const old = before.get(skill.slug);
    if (old?.digest === skill.digest && !damaged.has(old)) return entryOf(skill, old.copy);
    const copy = newCopy();
    downloads.set(copy, skill);
    return entryOf(skill, copy);
  });

  let refused: SyncReport["refused"];
  let skills: SyncedSkill[];
  try {
    refused = await downloadAll(store, connection, downloads);
    // The version that was here does not stand in for a refused one, since its approval may have been revoked.
    skills = wanted.filter(({ slug }) => !refused.some(({ name }) => name === slug));
    const used = new Set(skills.map(({ copy }) => copy));
    for (const { copy, digest } of before.values()) {
      await markExpendable(store, copy, digest);
      if (!used.has(copy)) await retireCopy(store, copy);
    }
    await store.write({ server: connection.url, skills });
  } catch (error) {
    for (const copy of downloads.keys()) await removeCopy(store, copy);
    throw error;
  }

  const swept = await sweepCopies(store, skills);
  const isReplaced = ({ copy, work }: (typeof swept)[number]): boolean => before.get(work.name)?.copy === copy;
  const kept = new Map(swept.filter(isReplaced).map(({ work }) => [work.name, work]));
  const recovered = swept.filter((each) => !isReplaced(each)).map(({ work }) => work);
  return { url: connection.url, total: skills.length, changes: changesOf(before, skills, kept), recovered, refused };
}

async function findDamaged(store: SyncedStore, skills: Iterable<SyncedSkill>): Promise<Set<SyncedSkill>> {
  const damaged = new Set<SyncedSkill>();
  for (const skill of skills) {
    if (!isIntact(store, skill)) damaged.add(skill);
    // The lock is kept alive by a timer.
    await setImmediate();
  }
  return damaged;
}

function entryOf({ slug, version, digest, approval, accepted }: PublishedSkill, copy: string): SyncedSkill {
  const { by, at, reason: _, ...terms } = approval;
  return { slug, version, digest, copy, approvedBy: by, approvedAt: at, ...terms, accepted };
}

/** Ends only when nothing is being written any more, so that a failure can be cleaned up after. */
async function downloadAll(
  store: SyncedStore,
  connection: Connection,
  downloads: ReadonlyMap<string, PublishedSkill>,
): Promise<SyncReport["refused"]> {
  const queue = downloads.entries();
  const failures: unknown[] = [];
  const refused: SyncReport["refused"] = [];
  async function work(): Promise<void> {
    for (const [copy, skill] of queue) {
      if (failures.length > 0) return;
      try {
        await writeCopy(store, copy, skill, await fetchFiles(connection, skill));
      } catch (error) {
        // One bad skill must not keep the others, or a revocation, from arriving.
        if (codeOf(error) !== "sync-refused") throw error;
        refused.push({ name: skill.slug, error: reportError(error) });
        await removeCopy(store, copy);
      }
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, () => work().catch((error) => failures.push(error))));
  if (failures.length > 0) throw failures[0];
  return refused.sort((a, b) => compareText(a.name, b.name));
}

function changesOf(
  before: ReadonlyMap<string, SyncedSkill>,
  skills: readonly SyncedSkill[],
  kept: ReadonlyMap<string, LocalWork>,
): SyncChange[] {
  const changes: SyncChange[] = [];
  function note(skill: SyncedSkill, change: SyncChange["change"]): void {
    const { slug, version, readOnly, offline, unconfined, permissions } = skill;
    const terms = { readOnly, offline, ...(unconfined && { unconfined }), ...(permissions && { permissions }) };
    const hasTerms = change !== "removed" && Object.values(terms).some(Boolean);
    changes.push({ name: slug, version, change, ...(hasTerms && { terms }), ...kept.get(slug) });
  }
  const gone = new Map(before);
  for (const skill of skills) {
    const old = before.get(skill.slug);
    gone.delete(skill.slug);
    if (!old) note(skill, "added");
    else if (JSON.stringify({ ...old, copy: skill.copy }) !== JSON.stringify(skill)) note(skill, "updated");
    else if (old.copy !== skill.copy) note(skill, "restored");
  }
  for (const old of gone.values()) note(old, "removed");
  return changes;
}
