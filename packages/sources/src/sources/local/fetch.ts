import { readFileSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import {
  causeOf,
  expandHome,
  findSkillFile,
  type Offer,
  SkillyardError,
  type SourceContext,
  type SourceRequest,
} from "@skillyard/core";
import { offersInArchive, offersInDocument, offersInFolder } from "./offers.js";

/** The skills at a path, whatever kind of file that is. */
export async function offersAtPath(request: SourceRequest, context: SourceContext): Promise<Offer[]> {
  const path = resolve(context.cwd, expandHome(request.location, context.home));
  const origin = { source: "local", location: path };
  if (isFolder(path)) return offersInFolder(path, origin, request, context);
  if (findSkillFile([basename(path)])) {
    return offersInFolder(dirname(path), { ...origin, location: dirname(path) }, request, context);
  }
  if (/\.md$/i.test(path)) return offersInDocument(readFileSync(path), basename(path).slice(0, -3), origin, context);
  return offersInArchive(path, basename(path), origin, request.path, context, request.plugin);
}

function isFolder(path: string): boolean {
  let cause: unknown;
  try {
    const stats = statSync(path);
    if (stats.isDirectory() || stats.isFile()) return stats.isDirectory();
  } catch (error) {
    cause = error;
  }
  const reason = cause ? causeOf(cause) : "it is a pipe, socket or device";
  throw new SkillyardError("source-not-found", `${path} cannot be read: ${reason}.`, {
    cause,
    fix: "Give a skill's folder, a folder of skills, a SKILL.md or an archive.",
  });
}
