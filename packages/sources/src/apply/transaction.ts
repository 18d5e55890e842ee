import { lstatSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isInside, type SkillFile, writeFileAtomic } from "@skillyard/core";
import { realPathOf } from "@skillyard/core/internal";
import { writeLockEntry } from "../lock/file.js";
import type { LockEntry } from "../lock/schema.js";
import { writePatch } from "../patch/file.js";
import { entryAt, placeOf, type Site, stagingDirOf } from "../site.js";
import { backUp, backupNameOf } from "./backup.js";
import { carryExtras, wouldLoseExtras } from "./extras.js";
import { makeLinks, removeLinks } from "./links.js";
import { makeFolder, type Undo } from "./new-folders.js";

/** How the folder of each transaction starts. It holds `new/`, `old/`, `stamp` and `journal.json`. */
export const TRANSACTION_PREFIX = "change-";

/** One change to a skill's folder, its patch and its lock entry, which happen together or not at all. */
export interface Intent {
  name: string;
  dir: string;
  folder: "write" | "remove" | "keep";
  entry: LockEntry | "drop" | "keep";
  /** The text of its patch; empty to remove that. */
  patch?: string | undefined;
}

/** An intent as it is recorded before anything moves. */
interface Journal extends Intent {
  /** The name of the backup to make. */
  backup?: string | undefined;
}

/**
 * Carries out an intent, and gives the path of the backup if one was wanted or needed. The caller holds the site.
 * One rename decides it: of `new/` into place, or for a removal, of the skill to `old/`. If the process dies before
 * that, `resume` undoes the change, and after it, `resume` finishes it.
 */
export async function transact(
  site: Site,
  intent: Intent,
  { files = [], wantsBackup }: { files?: readonly SkillFile[]; wantsBackup: boolean },
): Promise<string | undefined> {
  const work = await mkdtemp(join(stagingDirOf(site), TRANSACTION_PREFIX));
  const [fresh, old] = [join(work, "new"), join(work, "old")];
  const { name, dir, folder } = intent;
  const undos: Undo[] = [];
  let backup: string | undefined;
  try {
    if (folder === "write") await stage(fresh, files);
    // A link's target stays where it is, so there is nothing to save.
    const replacesData = folder !== "keep" && entryAt(dir)?.isSymbolicLink() === false;
    if (replacesData && (wantsBackup || wouldLoseExtras(dir, folder === "write" ? fresh : undefined)))
      backup = backupNameOf(name);
    const journal: Journal = { ...intent, backup };
    await writeFile(join(work, "stamp"), "");
    await writeFileAtomic(join(work, "journal.json"), JSON.stringify({ version: 1, stamp: stampOf(work), ...journal }));

    if (folder === "write") undos.push(await makeFolder(dirname(dir)));
    if (folder !== "keep" && entryAt(dir)) {
      await rename(dir, old);
      undos.push(() => putBack(site, work, journal));
    }
    if (folder === "write") {
      await rename(fresh, dir);
      undos.push(() => rename(dir, fresh));
    }
    await finish(site, work, journal, undos);
  } catch (error) {
    // If a step back fails too, the journal stays for the next operation.
    for (const undo of undos.reverse()) await undo();
    await discard(work);
    throw error;
  }
  // The change is made, and what cannot be cleared away now is cleared by the next operation.
  await discard(work).catch(() => undefined);
  return backup && join(site.backupsDir, backup);
}

async function stage(dir: string, files: readonly SkillFile[]): Promise<void> {
  for (const folder of new Set(files.map(({ path }) => dirname(join(dir, path)))))
    await mkdir(folder, { recursive: true });
  for (const { path, bytes, executable } of files)
    await writeFile(join(dir, path), bytes, { flag: "wx", mode: executable ? 0o777 : 0o666 });
}

/** The steps after the deciding rename. Each can be run again. */
async function finish(
  site: Site,
  work: string,
  { name, dir, folder, entry, patch, backup }: Journal,
  undos: Undo[],
): Promise<void> {
  const old = join(work, "old");
  if (backup !== undefined) {
    undos.push(await makeFolder(site.backupsDir));
    await backUp(old, join(site.backupsDir, backup));
    undos.push(() => rm(join(site.backupsDir, backup), { recursive: true, force: true }));
  }
  if (folder === "write" && (await carryExtras(old, dir)) && backup === undefined) await rescue(site, old, name);
  if (typeof entry === "object") await makeLinks(site, dir, entry.agents, undos);
  else await removeLinks(site, dir, undos);
  if (patch !== undefined) await writePatch(site, name, patch, undos);
  if (entry !== "keep") await writeLockEntry(site, name, entry === "drop" ? undefined : entry);
}

async function putBack(site: Site, work: string, { name, dir }: Journal): Promise<void> {
  const old = join(work, "old");
  if (!entryAt(old)) return;
  await carryExtras(join(work, "new"), old);
  if (entryAt(dir)) return rescue(site, old, name);
  await mkdir(dirname(dir), { recursive: true });
  await rename(old, dir);
}

/** Saves a folder whose place someone took while the change was interrupted. */
function rescue(site: Site, old: string, name: string): Promise<void> {
  return backUp(old, join(site.backupsDir, backupNameOf(name)));
}

/** The journal goes first: without one, whatever is left is known to be of no value. */
async function discard(work: string): Promise<void> {
  await rm(join(work, "journal.json"), { force: true });
  await rm(work, { recursive: true, force: true });
}

/** Ties a journal to the very folder in which it was written. A clone or an archive cannot choose an inode. */
function stampOf(work: string): string | undefined {
  const stats = lstatSync(join(work, "stamp"), { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino}:${stats.mtimeNs}`;
}

/** Whether a path is one that a site may change: strictly below its root or its skills folder, and not above the latter. */
export function isWithinSite(site: Site, dir: string): boolean {
  const [place, root, skillsDir] = [placeOf(dir), realPathOf(site.root), realPathOf(site.skillsDir)];
  const holdsSite = [root, skillsDir, placeOf(site.skillsDir)].some((path) => isInside(place, path));
  return !holdsSite && (isInside(root, place) || isInside(skillsDir, place));
}

/** Finishes or undoes the transaction of a process that died. One that was not written here is left alone, and gives false. */
export async function resume(site: Site, work: string): Promise<boolean> {
  if (!entryAt(work)?.isDirectory()) return false;
  if (entryAt(join(work, "journal.json"))) {
    const journal = await readJournal(site, work);
    if (!journal) return false;
    const isDecided = {
      write: !entryAt(join(work, "new")),
      remove: entryAt(join(work, "old")) !== undefined,
      keep: true,
    }[journal.folder];
    await (isDecided ? finish(site, work, journal, []) : putBack(site, work, journal));
  }
  await discard(work);
  return true;
}

async function readJournal(site: Site, work: string): Promise<Journal | undefined> {
  const file = join(work, "journal.json");
  if (!entryAt(file)?.isFile()) return undefined;
  const { journalSchema } = await import("../lock/schema.js");
  const document: unknown = await readFile(file, "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  const { data } = journalSchema.safeParse(document);
  return data && data.stamp === stampOf(work) && isWithinSite(site, data.dir) ? data : undefined;
}
