import { setImmediate } from "node:timers/promises";
import { type SkillFile, sha256 } from "@skillyard/core";
import { digestOfHashes } from "@skillyard/core/internal";
import type { Kysely } from "kysely";
import type { Tables } from "../../context.js";
import { type HttpError, httpError } from "../../http.js";
import { PART_BYTES } from "./storage-tables.js";

/** Files, hashed and ready to be stored. */
export interface Hashed {
  digest: string;
  /** The JSON that a version keeps. */
  listing: string;
  blobs: ReadonlyMap<string, Uint8Array>;
}

interface ListedFile {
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
  const blobs = new Map<string, Uint8Array>();
  const listed = files.map(({ path, bytes, executable }): ListedFile => {
    const hash = sha256(bytes);
    blobs.set(hash, bytes);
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
  const sizes = new Map<string, number>();
  for (const hashes of batchesOf([...new Set(hashesIn(listing))])) {
    const stored = await trx.selectFrom("blobs").select("hash").where("hash", "in", hashes).execute();
    const known = new Set(stored.map(({ hash }) => hash));
    for (const hash of hashes.filter((each) => !known.has(each))) {
      const bytes = blobs.get(hash);
      if (!bytes) throw filesMissing();
      sizes.set(hash, bytes.length);
    }
  }
  const partOf = (hash: string, number: number): Buffer =>
    Buffer.from(blobs.get(hash)?.subarray(number * PART_BYTES, (number + 1) * PART_BYTES) ?? []);
  for (const hashes of groupsOf(sizes)) {
    const rows = hashes.map((hash) => ({ hash, bytes: partOf(hash, 0) }));
    await trx.insertInto("blobs").values(rows).execute();
  }
  for (const [hash, size] of sizes) {
    for (let number = 1; number * PART_BYTES < size; number++)
      await trx
        .insertInto("blob_parts")
        .values({ hash, number, bytes: partOf(hash, number) })
        .execute();
  }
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

/** Each of these files that is stored. Other requests get their turn between one part and the next. */
export async function readBlobs(db: Kysely<Tables>, hashes: readonly string[]): Promise<Map<string, Uint8Array>> {
  const sizes = await sizesOf(db, hashes);
  const blobs = new Map<string, Uint8Array>();
  for (const group of groupsOf(sizes)) {
    // SQLite answers without leaving the event loop.
    await setImmediate();
    for (const { hash, bytes } of await db.selectFrom("blobs").selectAll().where("hash", "in", group).execute()) {
      const whole = await withRest(db, hash, bufferOf(bytes), sizes.get(hash) ?? 0);
      if (whole) blobs.set(hash, whole);
    }
  }
  return blobs;
}

/** Undefined if the file is purged meanwhile. */
async function withRest(db: Kysely<Tables>, hash: string, first: Buffer, size: number): Promise<Buffer | undefined> {
  if (first.length === size) return first;
  const whole = Buffer.alloc(size);
  for (let number = 1, filled = first.copy(whole); filled < size; number++) {
    await setImmediate();
    const parts = db.selectFrom("blob_parts").select("bytes").where("hash", "=", hash);
    const part = await parts.where("number", "=", number).executeTakeFirst();
    if (!part) return undefined;
    filled += bufferOf(part.bytes).copy(whole, filled);
  }
  return whole;
}

// libsql gives an ArrayBuffer, and pg a Buffer.
function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes);
}

/** Splits things with sizes into groups, each of which ends once it has `bytes`. By default, first parts that fit one quick statement. */
export function groupsOf(sizes: Iterable<readonly [string, number]>, bytes = PART_BYTES): string[][] {
  const groups: string[][] = [];
  let room = 0;
  for (const [key, size] of sizes) {
    if (room <= 0 || groups.at(-1)?.length === BATCH) {
      groups.push([]);
      room = bytes;
    }
    groups.at(-1)?.push(key);
    room -= size;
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

/** The files of each listing, under the listing's key. One that was purged since it was read is left out. */
export async function readListings(
  db: Kysely<Tables>,
  listings: ReadonlyMap<string, string>,
): Promise<Map<string, SkillFile[]>> {
  const parsed = [...listings].map(([key, listing]): [string, ListedFile[]] => [key, filesIn(listing)]);
  const blobs = await readBlobs(
    db,
    parsed.flatMap(([, files]) => files.map(({ hash }) => hash)),
  );
  const contents = new Map<string, SkillFile[]>();
  for (const [key, listed] of parsed) {
    const files = listed.flatMap(({ path, hash, executable }) => {
      const bytes = blobs.get(hash);
      return bytes ? [{ path, bytes, executable }] : [];
    });
    if (files.length === listed.length) contents.set(key, files);
    else if (
      await db
        .selectFrom("skill_versions")
        .select("number")
        .where("listing", "=", listings.get(key) ?? "")
        .executeTakeFirst()
    )
      throw new Error(`The database has lost a file of the content ${key}.`);
  }
  return contents;
}
