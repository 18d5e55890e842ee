import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type CommandStep, type Host, isInside } from "@skillyard/core";
import { realPathOf, upwardFrom } from "@skillyard/core/internal";
import { Mounts } from "./mounts.js";
import { type FileRules, mayWrite, type Places, placesFor } from "./places.js";
import { entryAt } from "./real-paths.js";
import type { SecretStore } from "./secret-stores.js";
import { SETTINGS_FOLDERS, selfStartingIn } from "./self-starting.js";

/** A path that must not appear or change. */
export interface Watched {
  top: string;
  path: string;
  /** The paths that were given to write. A plain file may appear at one, though it is then in the way. */
  given: readonly string[];
}

/** The file system for one command. */
export interface Layout {
  mounts: Mounts;
  cwd: string;
  /** What `TMPDIR` is. */
  temporary: string;
  /** Paths that run by themselves and that no mount can hold, since they are absent or are links, by the writable folder above. */
  watched: Watched[];
  /** The settings folders of the current one. */
  settings: string[];
  stores: SecretStore[];
}

/** Works out what a command sees and may write. Each step builds on the mounts of those before it. */
export function layOut(
  host: Host,
  rules: FileRules,
  step: CommandStep,
  paths: { cwd: string; readable: readonly string[] },
): Layout {
  const places = placesFor(host, rules, step, paths);
  const { cwd, folder, isWritable, writes, stores } = places;
  const readable = paths.readable.map(realPathOf);
  const mounts = mountsToRead(places);

  const tops = [...(isWritable ? [folder] : []), ...writes];
  for (const path of tops) {
    if (!tops.some((top) => top !== path && isInside(top, path))) makeIfAbsent(path);
    if (path !== "/") mounts.set(path, "write");
  }
  // A server runs in its own private copy.
  if (mayWrite(rules) && cwd !== folder && readable.includes(cwd)) mounts.set(cwd, "write");

  const watched = holdSelfStarting(mounts, places, tops, host.home);
  for (const path of writes) {
    if (mounts.accessAt(dirname(path)) !== "write") makeIfAbsent(path);
    // A file that is a mount point cannot be replaced, which is how git and most editors save one.
    else if (entryAt(path)?.isFile()) mounts.unset(path);
  }
  for (const path of [...places.shared, ...readable])
    if (path !== cwd && !writes.includes(path) && mounts.accessAt(path) === "write") mounts.set(path, "read");

  // What is written to a private /tmp is lost, so an argument that names a new file there must fail.
  for (const path of mayWrite(rules) ? places.named : [])
    if (mounts.accessAt(path) === "private" && path !== "/tmp") mounts.set(path, "hidden");

  return {
    mounts,
    cwd: mounts.shows(cwd) ? cwd : mounts.topOf(cwd),
    // A caller in /tmp itself must see the real one, so the private folder is another.
    temporary: mounts.shows("/tmp") ? "/dev/shm" : "/tmp",
    watched,
    settings: SETTINGS_FOLDERS.map((name) => join(folder, name)).filter(
      (path) => isWritable && !writes.some((each) => isInside(path, each)),
    ),
    stores,
  };
}

function mountsToRead({ folder, homes, own, hidden, shown, named }: Places): Mounts {
  const mounts = new Mounts();
  mounts.set(realPathOf("/tmp"), "private");
  mounts.set("/dev/shm", "private");
  for (const path of hidden) mounts.set(path, "hidden");

  const show = (path: string): void => {
    const real = realPathOf(path);
    if (entryAt(real) && !mounts.shows(real) && !own.includes(real)) mounts.set(real, "read");
    if (real !== path) mounts.link(path, real);
  };
  for (const path of [...homes, folder, ...named]) {
    // All of a project that lies in /tmp is seen, as it would be elsewhere.
    const top = upwardFrom(path).findLast((each) => each !== "/tmp" && mounts.accessAt(each) === "private");
    if (top && isInside("/tmp", top)) show(top);
  }
  for (const path of shown) show(path);
  return mounts;
}

/** Keeps what runs by itself in the writable `tops` from changing, and gives what no mount can hold. */
function holdSelfStarting(
  mounts: Mounts,
  { folder, guarded, searched, writes }: Places,
  tops: readonly string[],
  home: string,
): Watched[] {
  const watched: Watched[] = [];
  const programs = searched.filter((path) => path !== folder && entryAt(path));
  const selfStarting = [...guarded, ...programs, ...tops.flatMap((top) => selfStartingIn(top, home))];
  for (const path of tops.length > 0 ? new Set(selfStarting) : []) {
    if (writes.includes(path)) continue;
    const real = realPathOf(path);
    const top = tops.find((each) => path.startsWith(join(each, "/")));
    if (!top && mounts.accessAt(real) !== "write") continue;
    const held = heldFor(real);
    if (held && mounts.accessAt(held) === "write" && !tops.includes(held)) mounts.set(held, "read");
    if (top && (real !== path || !held)) watched.push({ top, path, given: writes });
  }
  return watched;
}

/** What to mount so that a path cannot change: itself, or a file in its way, as `.git` is in a work tree. */
function heldFor(path: string): string | undefined {
  const nearest = upwardFrom(path).find((each) => entryAt(each));
  const entry = nearest === undefined ? undefined : entryAt(nearest);
  return entry && !entry.isSymbolicLink() && (nearest === path || entry.isFile()) ? nearest : undefined;
}

/** Whether an absent path to write is made as a file, which is so if it has an extension. */
export function isTakenForFile(path: string): boolean {
  return /[^/]\.\w{2,6}$/.test(path);
}

/** Only what exists can be mounted. */
function makeIfAbsent(path: string): void {
  if (entryAt(path)) return;
  const isFile = isTakenForFile(path);
  try {
    mkdirSync(isFile ? dirname(path) : path, { recursive: true });
    if (isFile) writeFileSync(path, "", { flag: "a" });
  } catch {
    // The script meets the same refusal, and reports it.
  }
}
