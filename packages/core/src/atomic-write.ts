import { randomUUID } from "node:crypto";
import { chmodSync, existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { lstat, mkdir, realpath, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { causeOf, codeOf, SkillyardError } from "./errors.js";

/** Replaces a file so that readers and crashes see the old content or the new. Its mode, and a link to it, are kept. */
export async function writeFileAtomic(path: string, data: string | Uint8Array, { mode = 0o666 } = {}): Promise<void> {
  const target = await followLinks(path);
  try {
    // A file in the folder's place is left for the write to report, which names the cause better.
    await mkdir(dirname(target), { recursive: true }).catch((error: unknown) => {
      if (codeOf(error) !== "EEXIST") throw error;
    });
    const existing = await stat(target).catch(() => undefined);
    replaceFile(target, data, { mode: existing?.mode ?? mode, ignoreUmask: existing !== undefined, flush: true });
  } catch (cause) {
    throw new SkillyardError("write-failed", `The file cannot be written: ${causeOf(cause)}.`, {
      file: path,
      fix: "Make its folder writable, with free space, and try again.",
      cause,
    });
  }
}

/**
 * Writes a draft and renames it over whatever has that name. Not by write-file-atomic or atomically: they take a short
 * write, as on a full disk, for a whole one, and put the stump in the file's place.
 */
export function replaceFile(
  path: string,
  data: string | Uint8Array,
  { mode = 0o666, ignoreUmask = false, flush = false },
): void {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    writeFileSync(draft, data, { flag: "wx", mode, flush });
    if (ignoreUmask) chmodSync(draft, mode);
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw error;
  }
}

/** A broken link is refused: replacing it would lose it, and following it would let it create a file anywhere. */
async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (cause) {
    const stats = await lstat(path).catch(() => undefined);
    if (!stats?.isSymbolicLink()) return path;
    throw new SkillyardError("write-failed", `The link's target cannot be written: ${causeOf(cause)}.`, {
      file: path,
      fix: "Point the link at a file, or remove it.",
      cause,
    });
  }
}
