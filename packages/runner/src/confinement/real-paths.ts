import { lstatSync, type Stats } from "node:fs";

/** What is at a path, without following a last link. What this user cannot reach, a script cannot either. */
export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
