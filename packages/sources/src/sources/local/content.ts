import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isIgnoredName, isInside, readSkillContent, type SkillContent, type SourceContext } from "@skillyard/core";
import { repositoryAround } from "@skillyard/core/internal";
import { routeFrom } from "../../paths.js";
import { trackedFiles } from "../git/command.js";

/** Tells whether a file or folder, given by its real place, was published together with a skill. */
type IsPublished = (place: string) => boolean;

/**
 * Reads a skill, with the shared files that it links to: those of its archive, else those that its repository tracks.
 * The link must be tracked too, so that a stranger's folder cannot collect the files of a repository that it lies in.
 */
export async function readWithShared(
  dir: string,
  archive: string | undefined,
  context: SourceContext,
): Promise<SkillContent> {
  const alone = readSkillContent(dir);
  if (!alone.problems.some(({ kind }) => kind === "escaping-link")) return alone;
  const skill = realpathSync.native(dir);
  const root = archive === undefined ? repositoryAround(skill) : realpathSync.native(archive);
  if (root === undefined) return alone;

  const isTracked = archive === undefined ? await trackedIn(root, context) : () => true;
  const isPublished: IsPublished = (place) =>
    isInside(root, place) && !routeFrom(root, place).split("/").some(isIgnoredName) && isTracked(place);
  const ownPlaceOf = (path: string): string => join(realpathSync.native(dirname(join(skill, path))), basename(path));
  return readSkillContent(
    dir,
    (path, place) => !isInside(skill, place) && !isPublished(place) && place === ownPlaceOf(path),
    (link, real) => isPublished(link) && isPublished(real) && !isInside(real, skill),
  );
}

async function trackedIn(root: string, context: SourceContext): Promise<IsPublished> {
  const places = new Set([root]);
  for (const file of await trackedFiles(root, context)) {
    for (let place = join(root, file); !places.has(place); place = dirname(place)) places.add(place);
  }
  return (place) => places.has(place);
}
