import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf, digestOf, isIgnoredName, readSkillContent, type SkillFile, sha256 } from "@skillyard/core";
import type { SyncedSkill, SyncedStore } from "@skillyard/runtime";
import { windowsFaultOf } from "@skillyard/transfer/internal";
import type { PublishedSkill } from "../api/published.js";
import { refusal } from "./refusal.js";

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

/** The copies that none of these skills uses, each with the names of the skills in it. */
export function unusedCopies(store: SyncedStore, skills: Iterable<SyncedSkill>): { copy: string; slugs: string[] }[] {
  const used = new Set(Array.from(skills, ({ copy }) => copy));
  const entries = existsSync(store.copies) ? readdirSync(store.copies, { withFileTypes: true }) : [];
  return entries
    .filter(({ name }) => !used.has(name) && /^[0-9a-f]{16}$/.test(name))
    .map((entry) => {
      const names = entry.isDirectory() ? readdirSync(join(store.copies, entry.name)) : [];
      return { copy: entry.name, slugs: names.filter((name) => !name.startsWith(".")) };
    });
}

/**
 * Writes a skill as a new copy, checks that the disk holds what was approved, and gives the copy's name. Nothing is
 * flushed, which would take most of a sync's time: a copy that a power cut damages loses its approval, and is restored.
 */
export function writeCopy(store: SyncedStore, skill: PublishedSkill, files: readonly SkillFile[]): string {
  if (!isSafeName(skill.slug) || skill.slug.startsWith(".")) throw refusal(skill, "its name is not safe as a folder's");
  const unsafe = files.find(({ path }) => !path.split("/").every(isSafeName));
  if (unsafe) throw refusal(skill, `the path ${JSON.stringify(unsafe.path)} is not safe`);
  const copy = newCopy();
  try {
    writeFiles(store.folderOf({ ...skill, copy }), skill, files);
    if (!isIntact(store, { ...skill, copy })) {
      if (digestOf(files) === skill.digest) throw refusal(skill, "this disk does not keep its file names as they are");
      throw refusal(skill, "its files do not have the digest that was approved");
    }
    markExpendable(store, copy, skill.digest);
    return copy;
  } catch (error) {
    removeCopy(store, copy);
    throw error;
  }
}

function writeFiles(folder: string, skill: PublishedSkill, files: readonly SkillFile[]): void {
  const made = new Set<string>();
  for (const { path, bytes, executable } of files) {
    const file = join(folder, path);
    try {
      if (!made.has(dirname(file))) mkdirSync(dirname(file), { recursive: true });
      made.add(dirname(file));
      writeFileSync(file, bytes, { flag: "wx", mode: executable ? 0o755 : 0o644 });
    } catch (error) {
      if (BAD_NAME.includes(codeOf(error) ?? ""))
        throw refusal(skill, `this disk cannot hold the path ${JSON.stringify(path)}`);
      if (codeOf(error) !== "EEXIST" && codeOf(error) !== "ENOTDIR") throw error;
      throw refusal(skill, `the path ${JSON.stringify(path)} clashes with another on this disk`);
    }
  }
}

function isSafeName(name: string): boolean {
  if (process.platform === "win32" && windowsFaultOf(name)) return false;
  // Where case is ignored, git would take `.GIT` for its own folder.
  return !/^\.{0,2}$|^\.git$|[/\\\p{Cc}]/iu.test(name) && !isIgnoredName(name);
}

/** The states in which a copy holds nothing that exists only there: as it was downloaded, and as it was saved. */
export function readExpendable(store: SyncedStore, copy: string): string[] {
  const file = join(store.copies, copy, EXPENDABLE);
  return existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
}

/** Records such a state, unless the copy is gone. */
export function markExpendable(store: SyncedStore, copy: string, state: string): void {
  if (readExpendable(store, copy).includes(state) || !existsSync(join(store.copies, copy))) return;
  appendFileSync(join(store.copies, copy, EXPENDABLE), `${state}\n`);
}

/** Removes a copy. */
export function removeCopy(store: SyncedStore, copy: string): void {
  try {
    rmSync(join(store.copies, copy), { recursive: true, force: true });
  } catch {
    // One that resists is never loaded, and the next sync tries again.
  }
}
