import { formatBytes, isIgnoredName, LIMITS, type SkillContent, type SkillFile, SkillyardError } from "@skillyard/core";
import { mainFileOf } from "@skillyard/core/internal";
import { listSome } from "./list-some.js";

/** Whether a path with forward slashes stays below the folder that it is joined to, on every system. */
export function isPlainPath(path: string): boolean {
  return !/^[a-z]:|[\\\p{Cc}]/iu.test(path) && path.split("/").every((part) => !/^\.{0,2}$/.test(part));
}

/** Refuses content that cannot be written as it is, whole and the same on every machine. No consent lifts this. */
export function assertInstallable(name: string, content: SkillContent): void {
  const reasons = [
    ...content.problems.map(({ message }) => message),
    ...pathFaults(content.files),
    ...limitFaults(content.files),
  ];
  if (reasons.length === 0 && !mainFileOf(content.files)) reasons.push("it has no SKILL.md");
  if (reasons.length === 0) return;
  throw new SkillyardError(
    "unsafe-content",
    `${JSON.stringify(name)} cannot be installed: ${listSome(reasons, "; ")}.`,
    {
      fix: "Ask its author to correct that, or correct a copy and install the copy.",
    },
  );
}

function limitFaults(files: readonly SkillFile[]): string[] {
  if (files.length > LIMITS.skillFiles) return [`it has more than ${LIMITS.skillFiles} files, the limit`];
  const size = files.reduce((sum, { bytes }) => sum + bytes.byteLength, 0);
  return size > LIMITS.skillBytes ? [`it is larger than ${formatBytes(LIMITS.skillBytes)}, the limit`] : [];
}

function pathFaults(files: readonly SkillFile[]): Set<string> {
  const faults = new Set<string>();
  // Folders count too, with their slash: `Docs/a` and `docs/b` would come back from macOS under other paths.
  const spellings = new Map<string, string>();
  for (const { path } of files) {
    const parts = path.split("/");
    if (!isPlainPath(path) || isReserved(parts)) {
      faults.add(`the path ${JSON.stringify(path)} is not allowed`);
      continue;
    }
    for (let depth = 1; depth <= parts.length; depth++) {
      const prefix = parts.slice(0, depth).join("/");
      const spelling = depth < parts.length ? `${prefix}/` : prefix;
      const key = prefix.normalize("NFC").toLowerCase();
      const earlier = spellings.get(key);
      if (earlier === undefined) spellings.set(key, spelling);
      else if (earlier !== spelling || depth === parts.length)
        faults.add(`${earlier} and ${spelling} are the same path on some file systems`);
    }
  }
  return faults;
}

/** `.GIT` is `.git` where case is ignored, and `__proto__` cannot be a key of the lock's file list. */
function isReserved(parts: readonly string[]): boolean {
  return parts.some((part) => isIgnoredName(part) || isIgnoredName(part.toLowerCase()) || part === "__proto__");
}
