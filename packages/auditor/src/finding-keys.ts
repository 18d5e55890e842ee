import { type Finding, type SkillFile, sha256 } from "@skillyard/core";

const KEY_LENGTH = 32;

/**
 * Makes the function that gives each finding of one skill its key, from its rule, file and whole matched text.
 * `unshown` are the matches that it stands for besides its own.
 */
export function keyMaker(files: readonly SkillFile[]): (finding: Finding, unshown: readonly string[]) => string {
  const counts = new Map<string, number>();
  return ({ rule, file, match, flags }, unshown) => {
    // A finding about a file as a whole matches its name, and is about other content once the file changes.
    const bytes = match === file ? files.find(({ path }) => path === file)?.bytes : undefined;
    const what = JSON.stringify([rule, file, flags, bytes ? sha256(bytes) : match]);
    // The same words in one more place are one more finding.
    const count = (counts.get(what) ?? 0) + 1;
    counts.set(what, count);
    return sha256(JSON.stringify([what, count, unshown.toSorted()])).slice(0, KEY_LENGTH);
  };
}
