import { mergeText, type TextClash } from "@skillyard/sources/internal/lines";
import type { FileContent } from "@skillyard/team/api";
import { byPath, changesOf, sameContent, sameFile } from "./changes.js";
import { usualEnd } from "./line-ends.js";

/** What to keep where two edits clash. Only lines can be kept from both. */
export type Choice = "mine" | "theirs" | "both";

/** Lines of a file, or a whole file, that two edits changed in different ways. A file that is absent was removed. */
export type Clash = { id: string; path: string } & (
  | { lines: TextClash }
  | { mine: FileContent | undefined; theirs: FileContent | undefined }
);

/** Two edits as one. There are `files` once every clash has a choice. */
export interface Merge {
  clashes: Clash[];
  files: FileContent[] | undefined;
}

/** Adds to my files what their version changed since the base. Nothing of either is dropped without a choice. */
export function merge(
  versions: Record<"base" | "mine" | "theirs", readonly FileContent[]>,
  choices: ReadonlyMap<string, Choice>,
): Merge {
  const clashes: Clash[] = [];
  function choose(clash: Clash): Choice | undefined {
    clashes.push(clash);
    return choices.get(clash.id);
  }

  const files = byPath(versions.mine);
  for (const { path, before, after } of changesOf(versions.base, versions.theirs)) {
    const file = mergeFile(path, before, files.get(path), after, choose);
    if (file) files.set(path, file);
    else files.delete(path);
  }
  return { clashes, files: clashes.every(({ id }) => choices.has(id)) ? [...files.values()] : undefined };
}

function mergeFile(
  path: string,
  base: FileContent | undefined,
  mine: FileContent | undefined,
  theirs: FileContent | undefined,
  choose: (clash: Clash) => Choice | undefined,
): FileContent | undefined {
  if (sameFile(mine, base) || sameFile(mine, theirs)) return theirs;
  const chooseFile = () => (choose({ id: `file:${path}`, path, mine, theirs }) === "theirs" ? theirs : mine);
  if (!mine || !theirs) return chooseFile();

  const executable = mine.executable === (base?.executable ?? false) ? theirs.executable : mine.executable;
  if (sameContent(mine, base) || sameContent(mine, theirs)) return { ...theirs, executable };
  if (sameContent(theirs, base)) return { ...mine, executable };
  if ([base, mine, theirs].some((file) => file?.encoding === "base64")) return { ...mine, ...chooseFile(), executable };

  const pieces = mergeText(base?.content ?? "", mine.content, theirs.content).map((lines) => {
    if (typeof lines === "string") return lines;
    const choice = choose({ id: `${lines.line}:${path}`, path, lines }) ?? "mine";
    return choice === "both" ? bothOf(lines) : lines[choice];
  });
  return { ...mine, content: pieces.join(""), executable };
}

/** Both sides of a clash, theirs first. */
function bothOf({ mine, theirs }: TextClash): string {
  const isEnded = mine === "" || /(?:^|[\r\n])$/.test(theirs);
  return theirs + (isEnded ? "" : usualEnd((theirs + mine).match(/\r\n?|\n/g) ?? [])) + mine;
}
