import { setImmediate } from "node:timers/promises";
import { codeOf, type SkillFile } from "@skillyard/core";
import type { Kysely } from "kysely";
import type { Tables } from "../../context.js";
import { type HttpError, httpError } from "../../http.js";
import { batchesOf, filesIn, groupsOf, hashesIn } from "./blobs.js";
import { bytesOf, type Source } from "./sources.js";

/** A file that a version still lists, and that the database does not have. */
export class LostFile extends Error {}

const REMOVED = "content-removed";

/** The failure for content that was deleted or purged after a request had found it. */
function removedMeanwhile(): HttpError {
  return httpError(404, REMOVED, "This version has been removed just now.", "Load the skill again.");
}

/** The size of each of these files that is stored. It reads none of them. */
export async function sizesOf(db: Kysely<Tables>, hashes: readonly string[]): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  for (const batch of batchesOf([...new Set(hashes)])) {
    const lengthsIn = (table: "blobs" | "blob_parts") =>
      db
        .selectFrom(table)
        .select(({ fn }) => ["hash", fn<number>("length", ["bytes"]).as("size")])
        .where("hash", "in", batch);
    for (const { hash, size } of await lengthsIn("blobs").unionAll(lengthsIn("blob_parts")).execute())
      sizes.set(hash, (sizes.get(hash) ?? 0) + size);
  }
  return sizes;
}

/** Gives stored files their sources. Small neighbours share a query, so they are best read in this order. */
export function withSources<File extends { hash: string; size: number }>(
  db: Kysely<Tables>,
  files: readonly File[],
): (File & Source)[] {
  let last: { group: File[]; firsts: Promise<Map<string, Uint8Array>> } | undefined;
  return groupsOf(files).flatMap((group) =>
    group.map((file) => ({
      ...file,
      async *parts() {
        if (last?.group !== group) last = { group, firsts: firstParts(db, group) };
        let part = (await last.firsts).get(file.hash);
        for (let number = 1, left = file.size; part; part = await laterPart(db, file.hash, number++)) {
          yield part;
          left -= part.length;
          if (left <= 0) return;
        }
        throw removedMeanwhile();
      },
    })),
  );
}

async function firstParts(db: Kysely<Tables>, files: readonly { hash: string }[]): Promise<Map<string, Uint8Array>> {
  // SQLite answers without leaving the event loop, and other requests must get their turn.
  await setImmediate();
  const hashes = files.map(({ hash }) => hash);
  const rows = await db.selectFrom("blobs").selectAll().where("hash", "in", hashes).execute();
  return new Map(rows.map(({ hash, bytes }) => [hash, bufferOf(bytes)]));
}

async function laterPart(db: Kysely<Tables>, hash: string, number: number): Promise<Uint8Array | undefined> {
  await setImmediate();
  const parts = db.selectFrom("blob_parts").select("bytes").where("hash", "=", hash);
  const part = await parts.where("number", "=", number).executeTakeFirst();
  return part && bufferOf(part.bytes);
}

// libsql gives an ArrayBuffer, and pg a Buffer.
function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes);
}

/** Each of these files that is stored, whole. `sizes` says which those are. */
export async function readSized(
  db: Kysely<Tables>,
  sizes: Iterable<readonly [hash: string, size: number]>,
): Promise<Map<string, Buffer<ArrayBuffer>>> {
  const blobs = new Map<string, Buffer<ArrayBuffer>>();
  const files = Array.from(sizes, ([hash, size]) => ({ hash, size }));
  for (const file of withSources(db, files)) {
    try {
      blobs.set(file.hash, await bytesOf(file));
    } catch (error) {
      if (codeOf(error) !== REMOVED) throw error;
    }
  }
  return blobs;
}

/** The same, for a caller that does not know their sizes. */
export async function readBlobs(db: Kysely<Tables>, hashes: readonly string[]): Promise<Map<string, Uint8Array>> {
  return readSized(db, await sizesOf(db, hashes));
}

/** The files of a listing, whole. */
export async function readListing(db: Kysely<Tables>, listing: string): Promise<SkillFile[]> {
  return filesAmong(db, listing, await readBlobs(db, hashesIn(listing)));
}

/** Picks the files of a listing from some that were read. */
export async function filesAmong(
  db: Kysely<Tables>,
  listing: string,
  blobs: ReadonlyMap<string, Uint8Array>,
): Promise<SkillFile[]> {
  const files: SkillFile[] = [];
  for (const { path, hash, executable } of filesIn(listing)) {
    const bytes = blobs.get(hash);
    if (!bytes) throw await whyGone(db, listing, hash);
    files.push({ path, bytes, executable });
  }
  return files;
}

/** The failure for a file of a listing that is not stored. */
export async function whyGone(db: Kysely<Tables>, listing: string, hash: string): Promise<Error> {
  const version = await db
    .selectFrom("skill_versions")
    .select("digest")
    .where("listing", "=", listing)
    .executeTakeFirst();
  if (!version) return removedMeanwhile();
  return new LostFile(`The database has lost the file ${hash} of the content ${version.digest}.`);
}
