import { existsSync, realpathSync } from "node:fs";

/** The real path of something that exists, else the path itself. */
export function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path;
}
