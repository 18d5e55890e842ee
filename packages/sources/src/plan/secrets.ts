import { join, relative } from "node:path";
import type { Origin, SkillContent } from "@skillyard/core";
import { isSecretsFile, realPathOf } from "@skillyard/core/internal";
import { verifySkill } from "@skillyard/signatures";
import type { Inventory } from "../lock/schema.js";
import { entryAt } from "../site.js";
import { trackedFiles } from "../sources/git/command.js";
import type { Planner } from "./planner.js";

/**
 * The secrets files of a local folder, and the links to them, that a workspace does not get, since people commit it.
 * One that git tracks is part of the skill, and so is one that the workspace `has` from an earlier install,
 * or that the skill's signature covers.
 */
export async function privateFiles(
  { site, context }: Planner,
  { source, location, path = "" }: Origin,
  { files, problems }: SkillContent,
  has: Inventory | undefined,
): Promise<string[]> {
  if (site.global || source !== "local") return [];
  const dir = realPathOf(join(location, path));
  if (!entryAt(dir)?.isDirectory()) return [];
  const secrets = files.flatMap(({ path: file }) => {
    const held = [relative(dir, realPathOf(join(dir, file))).replaceAll("\\", "/"), file].find(isSecretsFile);
    return held === undefined || Object.hasOwn(has?.files ?? {}, file) ? [] : [{ file, held }];
  });
  if (secrets.length > 0 && verifySkill({ files, problems }, [])?.state === "unknown-publisher") return [];
  const tracked = secrets.length > 0 ? await trackedFiles(dir, context) : undefined;
  return secrets.filter(({ held }) => !tracked?.has(held)).map(({ file }) => file);
}

/** Content without some of its files. */
export function without({ files, problems }: SkillContent, paths: readonly string[]): SkillContent {
  return { problems, files: files.filter(({ path }) => !paths.includes(path)) };
}
