import { SkillyardError } from "@skillyard/core";
import { liesInside } from "../disk/files.js";

/** Refuses to write a file that a link leads out of a folder which the user has not trusted. */
export function assertMayWrite({ dir, trusted }: { dir: string; trusted: boolean }, file: string): void {
  if (trusted || liesInside(dir, file)) return;
  throw new SkillyardError("untrusted-link", "A link leads this file out of the workspace, which is not trusted.", {
    file,
    fix: 'Remove the link, or run "skillyard trust" if it is yours.',
  });
}
