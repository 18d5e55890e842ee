import { isIgnoredName, type SkillContent, sha256 } from "@skillyard/core";
import { SIGNATURE_FILE } from "@skillyard/core/internal";
import type { Digests } from "./statement.js";

/** The files at the top of a skill that need not be signed. */
export const UNSIGNED_FILES: readonly string[] = [SIGNATURE_FILE, ".gitattributes", ".gitignore"];

/** Of the names that are no part of a skill, those from which no interpreter loads code. */
const INERT = /(?:^|\/)(?:\.git|\.DS_Store)$/;
const PLAIN_PATH = /^[\w.+@/-]{1,100}$/;

/** The folders, such as `node_modules`, that Skillyard does not read and that a script would load code from. */
export function unreadCode({ skipped = [] }: SkillContent): string[] {
  return skipped.filter((path) => !INERT.test(path));
}

/** How a skill's content differs from the signed files, if it does. */
export function coverageFault(content: SkillContent, digests: Digests): string | undefined {
  const { files, problems } = content;
  const present = new Set(files.map(({ path }) => path));
  const absent = [...digests.keys()].filter((path) => !present.has(path) && !INERT.test(path));
  const changed = files.filter(({ path, bytes }) => digests.has(path) && digests.get(path) !== sha256(bytes));
  const added = [...present].filter((path) => !digests.has(path) && !UNSIGNED_FILES.includes(path));
  const isNeverRead = (path: string): boolean => path.split("/").some(isIgnoredName);
  const faults = [
    naming("changed since signing", changed.map(pathOf)),
    naming("not signed", [...added, ...unreadCode(content)]),
    naming("not a readable file of the skill", problems.map(pathOf)),
    naming("signed, but in a folder that is no part of a skill", absent.filter(isNeverRead)),
    naming(
      "signed, but missing",
      absent.filter((path) => !isNeverRead(path)),
    ),
  ];
  return faults.flat().join("; ") || undefined;
}

function pathOf({ path }: { path: string }): string {
  return path;
}

/** Anyone can write a bundle, so a name that could hold a sentence is counted and not quoted. */
function naming(fault: string, paths: readonly string[]): string[] {
  if (paths.length === 0) return [];
  const first = paths.find((path) => PLAIN_PATH.test(path));
  if (first === undefined) return [`${fault}: ${paths.length} ${paths.length === 1 ? "file" : "files"}`];
  return [`${fault}: "${first}"${paths.length > 1 ? ` and ${paths.length - 1} more` : ""}`];
}
