import { digestOfHashes } from "@skillyard/core/internal";
import type { Analysis, User } from "@skillyard/team/api";
import { LRUCache } from "lru-cache";
import type { Context } from "../../context.js";
import { inThread } from "../../threads/pool.js";
import { createTurns } from "../../threads/turns.js";
import { filesIn, filesMissing, hashesIn, readBlobs, sizesOf } from "../storage/blobs.js";
import type { BodyInput, Received, ReceivedFile } from "./body-task.js";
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

/** An upload's files are in memory until it is stored or checked, so this bounds the memory. */
const inTurn = createTurns({ all: 16, large: 2 });

/** The large files of drafts that were checked just now, by user and hash. They are never written anywhere. */
const checked = new LRUCache<string, Uint8Array>({
  maxSize: 128 * 1024 * 1024,
  sizeCalculation: (bytes) => bytes.length,
  ttl: 300_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

/** Takes a body that carries a skill, and has a thread read it. Its files stay in memory only while `use` runs. */
export function withUpload<Result>(
  context: Context,
  { request, user, skill, ...input }: Reception,
  use: (upload: Upload, fields: Omit<Received, "files">) => Promise<Result>,
): Promise<Result> {
  const contentType = request.headers.get("content-type") ?? "";
  return withSpooled(request, user.id, ({ file, bytes }) => {
    const claim = { owner: user.id, bytes, signal: request.signal };
    return inTurn(claim, async () => {
      const { files, ...fields } = await inThread("readBody", claim, async () => ({ ...input, file, contentType }));
      return use({ ...(await joinFiles(context, user, skill, files)), folder: fields.folder }, fields);
    });
  });
}

/** Lets the user name a draft's large files by their hashes for a few minutes, and says which those are. */
export function keepChecked(user: User, { listing, blobs }: Upload): Analysis["kept"] {
  return filesIn(listing).flatMap(({ path, hash }) => {
    const bytes = blobs.get(hash);
    if (!bytes || bytes.length < LEAST_KEPT_BYTES) return [];
    checked.set(user.id + hash, bytes);
    return [{ path, hash }];
  });
}

/** Joins the files that were sent to those that were named. Whether anyone else has such a file makes no difference. */
async function joinFiles(
  context: Context,
  user: User,
  skill: string | undefined,
  files: readonly ReceivedFile[],
): Promise<Omit<Upload, "folder">> {
  const { db } = context.store;
  const blobs = new Map<string, Uint8Array>();
  for (const { hash, bytes = checked.get(user.id + hash) } of files) if (bytes) blobs.set(hash, bytes);
  const named = files.map(({ hash }) => hash).filter((hash) => !blobs.has(hash));
  if (named.length > 0 && !(skill !== undefined && (await ownsAll(context, user, skill, named)))) throw filesMissing();

  const stored = await sizesOf(db, named);
  assertSizes(files.map(({ path, hash }) => ({ path, size: blobs.get(hash)?.length ?? stored.get(hash) ?? 0 })));
  const { hash } = requireMainFile(files);
  const main = blobs.get(hash) ?? (await readBlobs(db, [hash])).get(hash);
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
