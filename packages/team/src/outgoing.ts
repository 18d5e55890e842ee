import { realpathSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { relative, sep } from "node:path";
import { causeOf, findSkillFile, readSkillContent, type SkillFile, SkillyardError } from "@skillyard/core";
import { isSecretsFile } from "@skillyard/core/internal";
import { secretsRefusal } from "./api/secrets-refusal.js";
import { findIgnored } from "./git-ignores.js";

/** What of a skill's folder may leave the machine. */
export interface Outgoing {
  files: readonly SkillFile[];
  main: SkillFile;
  /** The files and whole folders that git ignores, and the links to them. */
  ignored: string[];
}

const ONE_SKILL = "Give the folder of one skill, or the name of a loaded one.";

/** Reads a skill without what git ignores, and refuses it if a secrets file remains. */
export async function readOutgoing(dir: string): Promise<Outgoing> {
  const refusal = (why: string, fix: string): SkillyardError =>
    new SkillyardError("cannot-publish", `The skill cannot be published: ${why}.`, { file: dir, fix });
  const names = await readdir(dir).catch((cause: unknown) => {
    throw refusal(`its folder cannot be read: ${causeOf(cause)}`, ONE_SKILL);
  });
  const mainPath = findSkillFile(names);
  if (!mainPath) throw refusal("the folder has no SKILL.md", ONE_SKILL);

  const root = realpathSync.native(dir);
  const byGit = await findIgnored(root);
  const ignored: string[] = [];
  const { files, problems } = readSkillContent(root, (path, place) => {
    const parts = relative(root, place).split(sep);
    const isIgnored = parts.some((_, depth) => byGit.has(parts.slice(0, depth + 1).join("/")));
    if (isIgnored) ignored.push(path);
    return isIgnored;
  });
  if (problems.length > 0) {
    const why = problems.map(({ message }) => message).join("; ");
    throw refusal(why, "Give the folder of one skill, which holds all of its own files.");
  }
  if (ignored.includes(mainPath))
    throw refusal(`git ignores ${mainPath}`, `Add the line !${mainPath} to the skill's .gitignore.`);
  const main = files.find(({ path }) => path === mainPath);
  if (!main) throw refusal("the folder has no SKILL.md", ONE_SKILL);

  const secrets = files.map(({ path }) => path).filter(isSecretsFile);
  if (secrets.length === 0) return { files, main, ignored };
  const { message, fix } = secretsRefusal(secrets);
  throw new SkillyardError("secrets-file", `${message} Nothing was sent.`, {
    file: dir,
    fix: `${fix} A file that git ignores, and does not track, can stay: it is not sent.`,
  });
}
