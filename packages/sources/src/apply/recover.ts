import { existsSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { withLock } from "@skillyard/config";
import { causeOf, type Diagnostic, reportError, SkillyardError } from "@skillyard/core";
import { realPathOf } from "@skillyard/core/internal";
import { PATCHES } from "../patch/file.js";
import { entryAt, type Site, stagingDirOf } from "../site.js";
import { makeFolder, removeIfEmpty } from "./new-folders.js";
import { resume, TRANSACTION_PREFIX } from "./transaction.js";

/** Finishes or undoes a change that was interrupted, so that folder and lock agree. What it cannot mend, it reports. */
export async function recoverSite(site: Site): Promise<Diagnostic[]> {
  const staging = stagingDirOf(site);
  if (!existsSync(staging)) return [];
  try {
    return await withStaging(staging, () => resumeAll(site));
  } catch (error) {
    const { message, fix } = reportError(error);
    return [
      {
        code: "recovery-failed",
        severity: "warning",
        message: `An interrupted change could not be finished. ${message}`,
        fix,
        file: staging,
      },
    ];
  }
}

/** Runs an action as the only writer of a site, after any interrupted change is settled. */
export async function withSite<T>(site: Site, action: () => Promise<T>): Promise<T> {
  try {
    return await withStaging(stagingDirOf(site), async () => {
      await resumeAll(site);
      return action();
    });
  } catch (cause) {
    if (!(cause instanceof Error && "syscall" in cause)) throw cause;
    throw new SkillyardError("write-failed", `The skills cannot be changed: ${causeOf(cause)}.`, {
      file: "path" in cause ? String(cause.path) : site.skillsDir,
      fix: `Check permissions and free space. ${site.skillsDir} and its parent must be writable, and on one file system.`,
      cause,
    });
  }
}

/** Runs an action while it alone has the staging folder. Folders that were made only for that are removed again. */
async function withStaging<T>(staging: string, action: () => Promise<T>): Promise<T> {
  // A cloned repository could point either of them anywhere.
  const file = [staging, `${staging}.lock`].find((path) => entryAt(path)?.isDirectory() === false);
  if (file) {
    const message = "This must be a real folder, not a link or a file.";
    throw new SkillyardError("write-failed", message, { file, fix: "Remove it." });
  }
  const undo = await makeFolder(dirname(staging));
  return withLock(staging, async () => {
    await mkdir(staging, { recursive: true });
    return action().finally(() => removeIfEmpty(staging));
  }).finally(undo);
}

async function resumeAll(site: Site): Promise<Diagnostic[]> {
  const staging = stagingDirOf(site);
  const names = (await readdir(staging)).filter((name) => name.startsWith(TRANSACTION_PREFIX));
  if (names.length > 0) await removeDrafts(site);
  const diagnostics: Diagnostic[] = [];
  for (const file of names.map((name) => join(staging, name))) {
    if (await resume(site, file)) continue;
    const message =
      "This record of an interrupted change comes from another place or a later Skillyard, and is ignored.";
    diagnostics.push({
      code: "foreign-journal",
      severity: "warning",
      message,
      fix: "Take what you need from the folder, and remove it.",
      file,
    });
  }
  return diagnostics;
}

/** What `writeFileAtomic` leaves when it is killed. */
async function removeDrafts(site: Site): Promise<void> {
  const [file, patches] = [realPathOf(site.lockFile), join(dirname(site.lockFile), PATCHES)];
  for (const dir of [dirname(file), patches]) {
    for (const name of entryAt(dir)?.isDirectory() ? await readdir(dir) : []) {
      const draftOf = /^(.*)\.[0-9a-f-]{36}\.tmp$/.exec(name)?.[1];
      if (dir === patches ? draftOf : draftOf === basename(file)) await rm(join(dir, name), { force: true });
    }
  }
}
