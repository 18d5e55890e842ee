import { type FileHandle, open } from "node:fs/promises";
import { join } from "node:path";
import { digestOfHashes } from "@skillyard/core/internal";
import type { Analysis, User } from "@skillyard/team/api";
import { LRUCache } from "lru-cache";
import type { Context } from "../../context.js";
import { inThread } from "../../threads/pool.js";
import { createTurns } from "../../threads/turns.js";
import { readBlobs, sizesOf } from "../storage/blob-reading.js";
import { filesIn, filesMissing, hashesIn } from "../storage/blobs.js";
import { bytesOf, inMemory, type Source } from "../storage/sources.js";
import type { BodyInput, Received, ReceivedFile } from "./body-task.js";
import { sourceIn } from "./pack.js";
import { withSpooled } from "./spool.js";
import { assertSizes, requireMainFile, type Upload } from "./uploads.js";

/** How to take a request's body. */
export interface Reception extends Pick<BodyInput, "kind" | "filename"> {
  request: Request;
  user: User;
  /** The user's own skill, whose files the body may name by their hashes. */
  skill?: string | undefined;
}

/** An edit began from one of these, or is stale. */
const RECENT_VERSIONS = 10;
/** A smaller file is sent again, which costs less than finding out that another replica lacks it. */
const LEAST_KEPT_BYTES = 32 * 1024;

/** An upload's files are unpacked until it is stored or checked, so this bounds the disk that they take. */
const inTurn = createTurns({ all: 16, large: 2 });

/** The large files of drafts that were checked just now, by user and hash. They are never written anywhere. */
const checked = new LRUCache<string, Uint8Array>({
  maxSize: 128 * 1024 * 1024,
  sizeCalculation: (bytes) => bytes.length,
  ttl: 300_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

/** Takes a body that carries a skill, and has a thread read it. Its files can be read only while `use` runs. */
export function withUpload<Result>(
  context: Context,
  { request, user, skill, ...input }: Reception,
  use: (upload: Upload, fields: Omit<Received, "files">) => Promise<Result>,
): Promise<Result> {
  const contentType = request.headers.get("content-type") ?? "";
  return withSpooled(context.scratch, request, user.id, ({ folder, file, bytes }) => {
    const claim = { owner: user.id, bytes, signal: request.signal };
    const body = { ...input, file, contentType, pack: join(folder, "pack") };
    return inTurn(claim, async () => {
      const { files, ...fields } = await inThread("readBody", claim, async () => ({ input: body }));
      const pack = await open(body.pack);
      try {
        return await use(
          { ...(await joinFiles(context, { user, skill }, files, pack)), folder: fields.folder },
          fields,
        );
      } finally {
        await pack.close();
      }
    });
  });
}

/** Lets the user name a draft's large files by their hashes for a few minutes, and says which those are. */
export async function keepChecked(user: User, { listing, blobs }: Upload): Promise<Analysis["kept"]> {
  const kept: Analysis["kept"] = [];
  for (const { path, hash } of filesIn(listing)) {
    const source = blobs.get(hash);
    if (!source || source.size < LEAST_KEPT_BYTES) continue;
    if (!checked.get(user.id + hash)) checked.set(user.id + hash, await bytesOf(source));
    kept.push({ path, hash });
  }
  return kept;
}

/** Joins the files that were sent to those that were named. Whether anyone else has such a file makes no difference. */
async function joinFiles(
  context: Context,
  { user, skill }: Pick<Reception, "user" | "skill">,
  files: readonly ReceivedFile[],
  pack: FileHandle,
): Promise<Omit<Upload, "folder">> {
  const { db } = context.store;
  const blobs = new Map<string, Source>();
  for (const { hash, packed } of files) {
    const kept = checked.get(user.id + hash);
    const source = packed ? sourceIn(pack, packed) : kept && inMemory(kept);
    if (source) blobs.set(hash, source);
  }
  const named = files.map(({ hash }) => hash).filter((hash) => !blobs.has(hash));
  if (named.length > 0 && !(skill !== undefined && (await ownsAll(context, user, skill, named)))) throw filesMissing();

  const stored = await sizesOf(db, named);
  assertSizes(files.map(({ path, hash }) => ({ path, size: blobs.get(hash)?.size ?? stored.get(hash) ?? 0 })));
  const { hash } = requireMainFile(files);
  const sent = blobs.get(hash);
  const main = sent ? await bytesOf(sent) : (await readBlobs(db, [hash])).get(hash);
  if (!main) throw filesMissing();
  const listed = files.map(({ path, hash, executable }) => ({ path, hash, executable }));
  return { digest: digestOfHashes(listed), listing: JSON.stringify(listed), blobs, main };
}

async function ownsAll({ store }: Context, user: User, skill: string, hashes: readonly string[]): Promise<boolean> {
  const versions = await store.db
    .selectFrom("skill_versions")
    .innerJoin("skills", "skills.id", "skill_id")
    .select("listing")
    .where("skill_id", "=", skill)
    .where("owner_id", "=", user.id)
    .orderBy("number", "desc")
    .limit(RECENT_VERSIONS)
    .execute();
  const own = new Set(versions.flatMap(({ listing }) => hashesIn(listing)));
  return hashes.every((hash) => own.has(hash));
}
