import { setImmediate } from "node:timers/promises";
import { withLock } from "@skillyard/config";
import { causeOf, codeOf, compareText, type ErrorReport, reportError, SkillyardError } from "@skillyard/core";
import { type SyncedSkill, type SyncedStore, syncedStore } from "@skillyard/runtime";
import type { PublishedSkill } from "../api/published.js";
import type { Connection } from "../client.js";
import { requireLogin } from "../login-file.js";
import { changesOf, type SyncChange } from "./changes.js";
import { isIntact, markExpendable, unusedCopies, writeCopy } from "./copies.js";
import { downloadAll } from "./downloads.js";
import { listPublished } from "./listing.js";
import { refusal } from "./refusal.js";
import { type LocalWork, retireCopy, sweepCopies } from "./retired.js";

const PROGRESS_EVERY = 1000;

/** How a sync is followed. */
export interface SyncOptions {
  onProgress?(message: string): void;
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

/** One sync, as it goes. */
interface Sync extends SyncOptions {
  readonly store: SyncedStore;
  readonly connection: Connection;
  readonly before: ReadonlyMap<string, SyncedSkill>;
  readonly published: readonly PublishedSkill[];
  /** By slug, the copies that are known to hold what is published. */
  readonly copies: Map<string, string>;
  readonly refused: SyncReport["refused"];
}

/** Makes the synced team tier match what the server has published. One that fails keeps what it got, for the next. */
export async function syncSkills(stateDir: string, options: SyncOptions = {}): Promise<SyncReport> {
  const { url, token } = await requireLogin(stateDir);
  const onWait = (seconds: number): void => options.onProgress?.(`Waiting ${seconds} s for the server's rate limit`);
  const connection = { url, token, onWait };
  const store = syncedStore(stateDir);
  // The list is fetched under the lock too, or a slow sync could bring back what a later one dropped.
  return withLock(store.index, async () => {
    const before = new Map(store.read()?.skills.map((skill) => [skill.slug, skill]));
    const published = await listPublished(connection);
    return run({ ...options, store, connection, before, published, copies: new Map(), refused: [] });
  });
}

async function run(sync: Sync): Promise<SyncReport> {
  const { store, connection, before, refused } = sync;
  await dropWithdrawn(sync);
  await findCopies(sync);
  const failure = await fetchTheRest(sync).catch((cause: unknown) => stopped(sync, cause));
  const skills = await commit(sync);
  // The next sync sweeps, when the user's folders can follow the skills that it brings.
  if (failure) throw failure;

  const swept = await sweepCopies(store, skills);
  const isReplaced = ({ copy, work }: (typeof swept)[number]): boolean => before.get(work.name)?.copy === copy;
  const kept = new Map(swept.filter(isReplaced).map(({ work }) => [work.name, work]));
  const recovered = swept.filter((each) => !isReplaced(each)).map(({ work }) => work);
  refused.sort((a, b) => compareText(a.name, b.name));
  return { url: connection.url, total: skills.length, changes: changesOf(before, skills, kept), recovered, refused };
}

/** Comes before any download, so that not even a kill or a full disk leaves a withdrawn or revoked version in use. */
async function dropWithdrawn(sync: Sync): Promise<void> {
  const served = new Map(sync.published.map((skill) => [skill.slug, skill]));
  const staying = [...sync.before.values()].filter(({ slug, version }) => version <= (served.get(slug)?.version ?? 0));
  if (staying.length < sync.before.size) await writeIndex(sync, staying);
}

/** Looks at the copies in use, and then at the others, which an interrupted sync may have left. */
async function findCopies({ store, before, published, copies }: Sync): Promise<void> {
  const digests = new Map(published.map(({ slug, digest }) => [slug, digest]));
  const unused = unusedCopies(store, before.values()).flatMap(({ copy, slugs }) =>
    slugs.map((slug) => ({ copy, slug })),
  );
  for (const { copy, slug } of [...before.values(), ...unused]) {
    const digest = digests.get(slug);
    if (digest === undefined || copies.has(slug)) continue;
    if (isIntact(store, { copy, slug, digest })) {
      markExpendable(store, copy, digest);
      copies.set(slug, copy);
    }
    // The lock is kept alive by a timer.
    await setImmediate();
  }
}

async function fetchTheRest({
  store,
  connection,
  before,
  published,
  copies,
  refused,
  onProgress,
}: Sync): Promise<void> {
  // Updates come first, since a failure before them would cost the user skills that they have.
  const wanted = published
    .filter(({ slug }) => !copies.has(slug))
    .sort((a, b) => Number(before.has(b.slug)) - Number(before.has(a.slug)));
  let count = 0;
  for await (const arrival of downloadAll(connection, wanted)) {
    const { skill } = arrival;
    try {
      if ("missing" in arrival) throw refusal(skill, arrival.missing);
      copies.set(skill.slug, writeCopy(store, skill, arrival.files));
    } catch (error) {
      if (codeOf(error) !== "sync-refused") throw error;
      refused.push({ name: skill.slug, error: reportError(error) });
    }
    if (++count % PROGRESS_EVERY === 0) onProgress?.(`Downloaded ${count} of ${wanted.length} skills`);
  }
}

/** An earlier version does not stand in for one that did not arrive, since its approval may have been revoked. */
async function commit(sync: Sync): Promise<SyncedSkill[]> {
  const skills = sync.published.flatMap(({ slug, version, digest, approval, accepted }) => {
    const { by, at, reason: _, ...terms } = approval;
    const copy = sync.copies.get(slug);
    return copy ? [{ slug, version, digest, copy, approvedBy: by, approvedAt: at, ...terms, accepted }] : [];
  });
  await writeIndex(sync, skills);
  return skills;
}

async function writeIndex({ store, connection, before }: Sync, skills: readonly SyncedSkill[]): Promise<void> {
  const used = new Set(skills.map(({ copy }) => copy));
  for (const skill of before.values()) if (!used.has(skill.copy)) retireCopy(store, skill);
  await store.write({ server: connection.url, skills });
}

function stopped({ store, published, copies }: Sync, cause: unknown): SkillyardError {
  const { code, message, fix } =
    cause instanceof SkillyardError
      ? cause
      : { code: "write-failed", message: `${store.copies} cannot be written: ${causeOf(cause)}.`, fix: undefined };
  const lacking = published.filter(({ slug }) => !copies.has(slug)).map(({ slug }) => JSON.stringify(slug));
  const names =
    lacking.length > 3 ? `${lacking.slice(0, 3).join(", ")} and ${lacking.length - 3} more` : lacking.join(", ");
  const state = `Withdrawn skills are dropped, and ${copies.size} of ${published.length} are here. Still to come: ${names}.`;
  return new SkillyardError(code, `${message} ${state}`, {
    fix: `${fix ?? "Make that folder writable, with free space."} The next sync goes on from here.`,
    cause,
  });
}
