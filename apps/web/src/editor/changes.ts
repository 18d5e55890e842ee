import type { FileContent } from "@skillyard/team/api";

/** A file that was added, removed or changed. */
export interface FileChange {
  path: string;
  before: FileContent | undefined;
  after: FileContent | undefined;
}

/** Files by their paths. */
export function byPath(files: readonly FileContent[]): Map<string, FileContent> {
  return new Map(files.map((file) => [file.path, file]));
}

/** Whether two files have the same bytes, or are both absent. */
export function sameContent(a: FileContent | undefined, b: FileContent | undefined): boolean {
  return a?.content === b?.content && a?.encoding === b?.encoding;
}

/** Whether two files have the same bytes and mode, or are both absent. */
export function sameFile(a: FileContent | undefined, b: FileContent | undefined): boolean {
  return sameContent(a, b) && a?.executable === b?.executable;
}

/** Every file that differs between two versions. */
export function changesOf(before: readonly FileContent[], after: readonly FileContent[]): FileChange[] {
  const [old, current] = [byPath(before), byPath(after)];
  return [...new Set([...old.keys(), ...current.keys()])]
    .map((path) => ({ path, before: old.get(path), after: current.get(path) }))
    .filter((change) => !sameFile(change.before, change.after));
}
