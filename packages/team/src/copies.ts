import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { appendFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { codeOf, digestOf, readSkillContent, type SkillFile, sha256 } from "@skillyard/core";
import type { SyncedSkill, SyncedStore } from "@skillyard/runtime";
import type { PublishedSkill } from "./api/published.js";
import { refusal } from "./published.js";

/** Lies beside the skill's folder, in its copy. No slug starts with a dot. */
const EXPENDABLE = ".expendable";

/** What a disk answers to a name that it cannot hold. */
const BAD_NAME = ["ENAMETOOLONG", "EINVAL", "EILSEQ"];

/** Tells one content of a folder from another. It is the digest, if everything could be read. */
export function stateOf(folder: string): string {
  const { files, problems } = readSkillContent(folder);
  return problems.length === 0 ? digestOf(files) : sha256(JSON.stringify([digestOf(files), problems]));
}

/** Whether a copy holds its skill's content and nothing else. */
export function isIntact(store: SyncedStore, skill: Pick<SyncedSkill, "copy" | "slug" | "digest">): boolean {
  return stateOf(store.folderOf(skill)) === skill.digest;
}

/** A name that no copy has. */
export function newCopy(): string {
  return randomBytes(8).toString("hex");
}

/** Writes a new copy through to the disk, and reads it back. */
export async function writeCopy(
  store: SyncedStore,
  copy: string,
  skill: PublishedSkill,
  files: readonly SkillFile[],
): Promise<void> {
  for (const { path, bytes, executable } of files) {
    const file = join(store.folderOf({ ...skill, copy }), path);
    try {
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, bytes, { flag: "wx", mode: executable ? 0o755 : 0o644, flush: true });
    } catch (error) {
      if (BAD_NAME.includes(codeOf(error) ?? ""))
        throw refusal(skill, `this disk cannot hold the path ${JSON.stringify(path)}`);
      if (codeOf(error) !== "EEXIST" && codeOf(error) !== "ENOTDIR") throw error;
      throw refusal(skill, `the path ${JSON.stringify(path)} clashes with another on this disk`);
    }
  }
  if (!isIntact(store, { ...skill, copy })) throw refusal(skill, "this disk does not keep its file names as they are");
  await markExpendable(store, copy, skill.digest);
}

/** The states in which a copy holds nothing that exists only there: as it was downloaded, and as it was saved. */
export async function readExpendable(store: SyncedStore, copy: string): Promise<string[]> {
  const file = join(store.copies, copy, EXPENDABLE);
  return existsSync(file) ? (await readFile(file, "utf8")).split("\n") : [];
}

/** Records such a state, unless the copy is gone. */
export async function markExpendable(store: SyncedStore, copy: string, state: string): Promise<void> {
  if (!existsSync(join(store.copies, copy)) || (await readExpendable(store, copy)).includes(state)) return;
  await appendFile(join(store.copies, copy, EXPENDABLE), `${state}\n`, { flush: true });
}

/** Removes a copy. One that resists is never loaded, and the next sync tries again. */
export function removeCopy(store: SyncedStore, copy: string): Promise<void> {
  return rm(join(store.copies, copy), { recursive: true, force: true }).catch(() => undefined);
}
