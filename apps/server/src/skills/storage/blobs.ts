import { type SkillFile, sha256 } from "@skillyard/core";
import { digestOfHashes } from "@skillyard/core/internal";
import type { Kysely } from "kysely";
import type { Tables } from "../../context.js";
import { type HttpError, httpError } from "../../http.js";
import { bytesOf, inMemory, type Source } from "./sources.js";
import { PART_BYTES } from "./storage-tables.js";

/** Files, hashed and ready to be stored. */
export interface Hashed {
  digest: string;
  /** The JSON that a version keeps. */
  listing: string;
  blobs: ReadonlyMap<string, Source>;
}

/** A file as a listing names it. */
export interface ListedFile {
  path: string;
  hash: string;
  executable: boolean;
}

// Far below either database's limit on parameters.
const BATCH = 500;

/** Splits a list into as many as fit one statement each. */
export function batchesOf<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH) }, (_, n) => items.slice(n * BATCH, (n + 1) * BATCH));
}

/** Hashes files, which is too slow to do while holding the write lock. */
export function hashFiles(files: readonly SkillFile[]): Hashed {
  const blobs = new Map<string, Source>();
  const listed = files.map(({ path, bytes, executable }): ListedFile => {
    const hash = sha256(bytes);
    blobs.set(hash, inMemory(bytes));
    return { path, hash, executable };
  });
  return { digest: digestOfHashes(listed), listing: JSON.stringify(listed), blobs };
}

/** The one failure for a file that was named by its hash, whether it is nowhere or is someone else's. */
export function filesMissing(): HttpError {
  const cause = "A file was named by its hash, and is not among your skill's or your last checks'.";
  return httpError(409, "files-missing", cause, "Send the content of every file.");
}

/** Stores the files that no version has brought before. Those that were only named must still be there. */
export async function storeBlobs(trx: Kysely<Tables>, { listing, blobs }: Hashed): Promise<void> {
  const files: (Source & { hash: string })[] = [];
  for (const hashes of batchesOf([...new Set(hashesIn(listing))])) {
    const stored = await trx.selectFrom("blobs").select("hash").where("hash", "in", hashes).execute();
    const known = new Set(stored.map(({ hash }) => hash));
    for (const hash of hashes.filter((each) => !known.has(each))) {
      const source = blobs.get(hash);
      if (!source) throw filesMissing();
      files.push({ ...source, hash });
    }
  }
  for (const group of groupsOf(files.filter(({ size }) => size <= PART_BYTES))) {
    const rows = await Promise.all(group.map(async (file) => ({ hash: file.hash, bytes: await bytesOf(file) })));
    await trx.insertInto("blobs").values(rows).execute();
  }
  for (const { hash, parts } of files.filter(({ size }) => size > PART_BYTES)) {
    let number = 0;
    for await (const part of parts()) {
      // A view would take all of its memory along to SQLite's thread.
      const bytes = part.length === part.buffer.byteLength ? part : Buffer.from(part);
      if (number === 0) await trx.insertInto("blobs").values({ hash, bytes }).execute();
      else await trx.insertInto("blob_parts").values({ hash, number, bytes }).execute();
      number++;
    }
  }
}

/** Splits things with sizes into groups, each of which ends once it has `bytes`. By default, first parts that fit one quick statement. */
export function groupsOf<Item extends { size: number }>(items: readonly Item[], bytes = PART_BYTES): Item[][] {
  const groups: Item[][] = [];
  let room = 0;
  for (const item of items) {
    if (room <= 0 || groups.at(-1)?.length === BATCH) {
      groups.push([]);
      room = bytes;
    }
    groups.at(-1)?.push(item);
    room -= item.size;
  }
  return groups;
}

/** The files that a listing names. */
export function filesIn(listing: string): ListedFile[] {
  return JSON.parse(listing);
}

/** The hashes of those files. */
export function hashesIn(listing: string): string[] {
  return filesIn(listing).map(({ hash }) => hash);
}
