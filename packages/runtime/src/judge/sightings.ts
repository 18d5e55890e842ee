import { existsSync } from "node:fs";
import type { Config } from "@skillyard/config";
import { type Sighting, whitelistStore } from "@skillyard/config/internal";
import { type Diagnostic, reportError } from "@skillyard/core";
import { isPlain } from "./entry.js";

/** A skill as an entry saw it. */
export type Seen = Pick<Sighting, "digest" | "findings">;

/** What the whitelist entries without digests cover, by entry: their skills as they were when first seen. */
export interface Sightings {
  get(entry: string): Seen | undefined;
  /** The entries that still wait for their first sighting. */
  unseen(): string[];
  /** Stores an entry's first sighting. Where that fails the entry covers nothing, since it could not be held to anything. */
  note(entry: string, seen: Seen): Promise<void>;
  /** Replaces what an entry covers, after a person's decision. */
  replace(entry: string, seen: Seen): Promise<void>;
  /** False once the store has failed. */
  works(): boolean;
  readonly diagnostics: readonly Diagnostic[];
}

/** Reads the sightings for a config. Those of a program's own entries, which are in no file, are kept in `memory`. */
export async function openSightings(config: Config, memory: Map<string, Seen>): Promise<Sightings> {
  const { entries } = config.skills;
  const store = whitelistStore(config.stateDir);
  const diagnostics: Diagnostic[] = [];
  let stored: readonly Sighting[] = [];

  const isOf = (entry: string) => (each: Sighting) => each.entry === entry && each.file === entries[entry]?.file;
  const get = (entry: string): Seen | undefined =>
    entries[entry]?.file === undefined ? memory.get(entry) : stored.find(isOf(entry));

  async function update(change: (all: readonly Sighting[]) => Sighting[]): Promise<void> {
    stored = await store.update((all) => {
      all.splice(0, all.length, ...change(all));
      return all;
    });
  }

  async function put(entry: string, seen: Seen, { replacing }: { replacing: boolean }): Promise<void> {
    const file = entries[entry]?.file;
    if (file === undefined) return void memory.set(entry, seen);
    await update((all) =>
      all.some(isOf(entry)) && !replacing
        ? [...all]
        : [...all.filter((each) => !isOf(entry)(each)), { file, entry, ...seen }],
    );
  }

  function fail(error: unknown): void {
    const { message, ...report } = reportError(error);
    const consequence = 'Whitelist entries without "digests" cover nothing new meanwhile.';
    if (diagnostics.length === 0)
      diagnostics.push({ ...report, severity: "error", message: `${message} ${consequence}` });
  }

  try {
    stored = store.read();
    if (stored.some((each) => isRemoved(each, config)))
      await update((all) => all.filter((each) => !isRemoved(each, config)));
  } catch (error) {
    fail(error);
  }

  return {
    get,
    unseen: () => Object.keys(entries).filter((entry) => isPlain(entries[entry]) && !get(entry)),
    note: (entry, seen) => put(entry, seen, { replacing: false }).catch(fail),
    replace: (entry, seen) => put(entry, seen, { replacing: true }),
    works: () => diagnostics.length === 0,
    diagnostics,
  };
}

/** An entry that is removed and written again is a new decision. One that is only ignored for want of trust is not. */
function isRemoved({ file, entry }: Sighting, { files, skills, workspace }: Config): boolean {
  if (!files.includes(file)) return !existsSync(file);
  return skills.entries[entry]?.enabled === undefined && workspace.ignored.length === 0;
}
