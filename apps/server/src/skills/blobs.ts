import { digestOf, type SkillFile, sha256 } from "@skillyard/core";
import type { Kysely } from "kysely";
import type { Tables } from "../context.js";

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
  return { digest: digestOf(files), listing: JSON.stringify(listed), blobs };
}

/** Stores the files that no version has brought before. */
export async function storeBlobs(trx: Kysely<Tables>, { blobs }: Hashed): Promise<void> {
  for (const batch of batchesOf([...blobs])) {
    const hashes = batch.map(([hash]) => hash);
    const stored = await trx.selectFrom("blobs").select("hash").where("hash", "in", hashes).execute();
    const known = new Set(stored.map(({ hash }) => hash));
    const rows = batch
      .filter(([hash]) => !known.has(hash))
      .map(([hash, bytes]) => ({ hash, bytes: Buffer.from(bytes) }));
    if (rows.length > 0) await trx.insertInto("blobs").values(rows).execute();
  }
}

/** The files that a listing names. */
export function filesIn(listing: string): ListedFile[] {
  return JSON.parse(listing);
}

/** The files of each listing, under the listing's key. One that was purged since it was read is left out. */
export async function readListings(
  db: Kysely<Tables>,
  listings: ReadonlyMap<string, string>,
): Promise<Map<string, SkillFile[]>> {
  const parsed = [...listings].map(([key, listing]): [string, ListedFile[]] => [key, filesIn(listing)]);
  const hashes = new Set(parsed.flatMap(([, files]) => files.map(({ hash }) => hash)));
  const blobs = new Map<string, Uint8Array>();
  for (const batch of batchesOf([...hashes])) {
    const rows = await db.selectFrom("blobs").selectAll().where("hash", "in", batch).execute();
    // libsql gives an ArrayBuffer, and pg a Buffer.
    for (const { hash, bytes } of rows) blobs.set(hash, Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes));
  }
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
