import { compareText, type SkillFile, sha256 } from "@skillyard/core";
import { bytesOn, type FileEdit, isSameSide, sideOf, writeEdit } from "./format.js";
import { bytesOf, linesOf } from "./text.js";

/** A place that the patch and the new version both change. The sides are the skill's own text. */
export interface Conflict {
  path: string;
  /** In the patched file. */
  line?: number;
  ours: string;
  theirs: string;
}

/** A new version with a patch's edits. In a conflict, it has the new version's side. */
export interface Merged {
  files: SkillFile[];
  conflicts: Conflict[];
  /** The patch from the new version to `files`. */
  patch: string;
}

/** Merges three ways. `baseOf` gives the bytes that an edit started from, and is asked only if upstream changed them. */
export async function mergeEdits(
  edits: readonly FileEdit[],
  upstream: readonly SkillFile[],
  baseOf: (edit: FileEdit) => Promise<Uint8Array | undefined>,
): Promise<Merged> {
  const files = new Map(upstream.map((file) => [file.path, file]));
  const conflicts: Conflict[] = [];
  let patch = "";
  for (const edit of edits) {
    const { path, old, now } = edit;
    const theirs = files.get(path);
    const bytes = await mergeFile(edit, theirs?.bytes, baseOf, conflicts);
    const executable = (now?.executable === old?.executable ? theirs : (now ?? theirs))?.executable ?? false;
    const merged = bytes && { path, bytes, executable };
    if (merged) files.set(path, merged);
    else files.delete(path);
    const before = theirs && sideOf(theirs);
    if (!isSameSide(before, merged && sideOf(merged))) patch += await writeEdit(path, before, theirs?.bytes, merged);
  }
  return { files: [...files.values()].sort((a, b) => compareText(a.path, b.path)), conflicts, patch };
}

async function mergeFile(
  edit: FileEdit,
  theirs: Uint8Array | undefined,
  baseOf: (edit: FileEdit) => Promise<Uint8Array | undefined>,
  conflicts: Conflict[],
): Promise<Uint8Array | undefined> {
  const { path, old, now } = edit;
  const hash = theirs && sha256(theirs);
  if (hash === now?.hash || old?.hash === now?.hash) return theirs;
  if (hash === old?.hash && !now) return undefined;
  const base = hash === old?.hash ? theirs : old && now && theirs && (await baseOf(edit));
  const ours = now && (base || !old) ? await bytesOn("now", edit, base) : undefined;
  if (hash === old?.hash && ours) return ours;

  const [mine, was, other] = [ours, base, theirs].map((bytes) => bytes && linesOf(bytes));
  if (!mine || !was || !other) {
    const did = (exists: unknown): string => `(${exists ? (old ? "changes" : "adds") : "removes"} the file)`;
    conflicts.push({ path, ours: did(now), theirs: did(theirs) });
    return theirs;
  }
  const { mergeText } = await import("../lines/merge.js");
  const pieces = mergeText(was.text, mine.text, other.text).map((piece) => {
    if (typeof piece === "string") return piece;
    const shown = (text: string): string => text.replace(/\n$/, "");
    conflicts.push({ path, line: piece.myLine, ours: shown(piece.mine), theirs: shown(piece.theirs) });
    return piece.theirs;
  });
  const form = (key: "crlf" | "bom"): boolean => (mine[key] === was[key] ? other : mine)[key];
  return bytesOf({ text: pieces.join(""), crlf: form("crlf"), bom: form("bom") });
}
