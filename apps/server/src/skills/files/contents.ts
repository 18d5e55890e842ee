import { compareText, decodeText } from "@skillyard/core";
import { isBinary } from "@skillyard/runtime";
import type { FileChange, FileText, User } from "@skillyard/team/api";
import type { Context } from "../../context.js";
import { httpError } from "../../http.js";
import { CORE, rejectedBefore, requireCore, requireVisible, visibleVersion } from "../access.js";
import { filesIn, hashFiles, readBlobs, sizesOf } from "../storage/blobs.js";
import { listingOf, notFound } from "../storage/dossier.js";

type Listed = ReturnType<typeof filesIn>[number];

/** One version's files, each read only when it is asked for. */
export interface Content {
  name: string;
  version: number;
  files: Listed[];
  sizeOf(file: Listed): Promise<number>;
  read(file: Listed): Promise<Uint8Array>;
}

/** More text than a page can draw or compare. */
const MOST_TEXT_BYTES = 5 * 1024 ** 2;
const START_BYTES = 4096;

/** A version that the user may see, of a stored or a core skill. Every route that hands out files by path starts here. */
export async function contentOf(context: Context, user: User, id: string, number?: number): Promise<Content> {
  if (id.startsWith(CORE)) {
    const { files, manifest } = await requireCore(context, id, number);
    const { listing, blobs } = hashFiles(files);
    return {
      name: manifest.name,
      version: 1,
      files: filesIn(listing),
      sizeOf: async ({ hash }) => stillThere(blobs.get(hash)).length,
      read: async ({ hash }) => stillThere(blobs.get(hash)),
    };
  }
  const { db } = context.store;
  const dossier = await requireVisible(db, user, id);
  const version = rejectedBefore(dossier, user, number) ?? visibleVersion(dossier, user, number);
  return {
    name: version.name,
    version: version.number,
    files: filesIn(await listingOf(db, version)),
    sizeOf: async ({ hash }) => stillThere((await sizesOf(db, [hash])).get(hash)),
    read: async ({ hash }) => stillThere((await readBlobs(db, [hash])).get(hash)),
  };
}

/** A file may be purged between its listing and its reading. */
function stillThere<Value>(value: Value | undefined): Value {
  if (value === undefined) throw notFound();
  return value;
}

/** The file at a path. */
export function requireFile({ files }: Content, path: string): Listed {
  const file = files.find((each) => each.path === path);
  if (file) return file;
  throw httpError(404, "file-not-found", "This version has no such file.", "Choose one from its list of files.");
}

/** A file as a person can read it. */
export async function fileText(content: Content, path: string): Promise<FileText> {
  const file = requireFile(content, path);
  const size = await content.sizeOf(file);
  if (size > MOST_TEXT_BYTES) return { size, omitted: "too-large" };
  const text = textOf(await content.read(file));
  return text === undefined ? { size, omitted: "binary" } : { size, text };
}

/** Bytes as text, unless they are binary. */
export function textOf(bytes: Uint8Array): string | undefined {
  // Most binary files show it at their start, and decoding all of a large one would hold up other requests.
  if (isBinary(decodeText(bytes.subarray(0, START_BYTES)).text)) return undefined;
  const { text } = decodeText(bytes);
  return isBinary(text) ? undefined : text;
}

/** How each file differs between two versions, by path. It reads no file. */
export function changesBetween(base: Content | undefined, content: Content): FileChange[] {
  const byPath = (files: Listed[] = []): Map<string, Listed> => new Map(files.map((file) => [file.path, file]));
  const [olds, news] = [byPath(base?.files), byPath(content.files)];
  return [...new Set([...olds.keys(), ...news.keys()])].sort(compareText).map((path) => {
    const [old, now] = [olds.get(path), news.get(path)];
    return {
      path,
      change: old && now ? (old.hash === now.hash ? "unchanged" : "changed") : now ? "added" : "removed",
      ...(now && now.executable !== (old?.executable ?? false) && { executable: now.executable }),
    };
  });
}
