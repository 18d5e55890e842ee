import { existsSync, mkdtempSync, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { causeOf, SkillyardError } from "@skillyard/core";
import { homeFolder } from "@skillyard/core/internal";

const WRITABLE_BY_OTHERS = 0o022;

/**
 * Makes a folder that only this user can enter. Node looks for packages in every folder above a script and cannot be
 * told not to, so no `node_modules` may lie above it, and a place where no other user can add one is preferred.
 */
export function makePrivateFolder(): string {
  const usual = existing([tmpdir(), process.env.XDG_RUNTIME_DIR, join(homeFolder(), ".cache")]);
  const places = new Set([...usual.filter(isSheltered), ...usual, ...existing([homeFolder()])]);
  const obstacles = new Set<string>();
  for (const place of places) {
    const modules = lineage(place)
      .map((folder) => join(folder, "node_modules"))
      .find((path) => existsSync(path));
    try {
      if (!modules) return mkdtempSync(join(place, "skillyard-run-"));
      obstacles.add(`${modules} could supply code that was not approved`);
    } catch (error) {
      obstacles.add(`${place} cannot be written, as ${causeOf(error)}`);
    }
  }
  const why = [...obstacles].join("; ") || `${tmpdir()} does not exist`;
  throw new SkillyardError("copy-failed", `There is no place for the skill's private copy: ${why}.`, {
    fix: "Set TMPDIR to a writable folder that has no node_modules in or above it.",
  });
}

function existing(paths: (string | undefined)[]): string[] {
  return paths.flatMap((path) => (path && existsSync(path) ? [realpathSync(path)] : []));
}

function isSheltered(place: string): boolean {
  // Windows reports no modes, and its temporary folder is the user's own.
  if (process.platform === "win32") return true;
  return lineage(place).every((folder) => (statSync(folder).mode & WRITABLE_BY_OTHERS) === 0);
}

function lineage(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...lineage(dirname(folder))];
}
