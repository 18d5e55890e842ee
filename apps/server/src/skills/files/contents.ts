import { compareText, sha256 } from "@skillyard/core";
import { digestOfHashes } from "@skillyard/core/internal";
import type { FileChange, User } from "@skillyard/team/api";
import type { Context } from "../../context.js";
import { httpError } from "../../http.js";
import { CORE, rejectedBefore, requireCore, requireVisible, visibleVersion } from "../access.js";
import { sizesOf, whyGone, withSources } from "../storage/blob-reading.js";
import { filesIn, hashesIn, type ListedFile } from "../storage/blobs.js";
import { listingOf } from "../storage/dossier.js";
import { inMemory, type Source } from "../storage/sources.js";

type Listed = ListedFile & Source;

/** One version's files, each read only when it is asked for. */
export interface Content {
  name: string;
  version: number;
  digest: string;
  files: Listed[];
}

/** A version that the user may see, of a stored or a core skill. Every route that hands out files starts here. */
export async function contentOf(context: Context, user: User, id: string, number?: number): Promise<Content> {
  if (id.startsWith(CORE)) {
    const { files, manifest } = await requireCore(context, id, number);
    const listed = files.map(({ bytes, ...file }) => ({ ...file, hash: sha256(bytes), ...inMemory(bytes) }));
    return { name: manifest.name, version: 1, digest: digestOfHashes(listed), files: listed };
  }
  const { db } = context.store;
  const dossier = await requireVisible(db, user, id);
  const version = rejectedBefore(dossier, user, number) ?? visibleVersion(dossier, user, number);
  const listing = await listingOf(db, version);
  const sizes = await sizesOf(db, hashesIn(listing));
  const sized = [];
  for (const file of filesIn(listing)) {
    const size = sizes.get(file.hash);
    if (size === undefined) throw await whyGone(db, listing, file.hash);
    sized.push({ ...file, size });
  }
  return { name: version.name, version: version.number, digest: version.digest, files: withSources(db, sized) };
}

/** The file at a path. */
export function requireFile({ files }: Content, path: string): Listed {
  const file = files.find((each) => each.path === path);
  if (file) return file;
  throw httpError(404, "file-not-found", "This version has no such file.", "Choose one from its list of files.");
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
