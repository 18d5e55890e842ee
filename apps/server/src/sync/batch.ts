import type { BatchHeader, PublishedSkill } from "@skillyard/team/api";
import type { Context } from "../context.js";
import { sizesOf, withSources } from "../skills/storage/blob-reading.js";
import { filesIn, type ListedFile } from "../skills/storage/blobs.js";

type Wanted = Pick<PublishedSkill, "id" | "digest">;

/** A skill's files, or why they are not sent. */
type Entry = { id: string; files: (ListedFile & { size: number })[]; missing?: string };

/** The answer to a request for some of the published skills. It is read from the database as the client takes it. */
export async function batchOf(
  context: Context,
  wanted: readonly Wanted[],
  published: ReadonlyMap<string, PublishedSkill>,
): Promise<AsyncIterable<string | Uint8Array>> {
  const served = wanted.flatMap(({ id, digest }) => {
    const skill = published.get(id);
    return skill?.digest === digest ? skill : [];
  });
  const listings = await servedListings(context, served);
  const hashes = [...listings.values()].flat().map(({ hash }) => hash);
  const sizes = await sizesOf(context.store.db, hashes);

  function entryOf({ id, digest }: Wanted): Entry {
    const listed = published.get(id)?.digest === digest ? listings.get(id) : undefined;
    if (!listed) return { id, files: [], missing: "the server no longer serves that version" };
    if (listed.every(({ hash }) => sizes.has(hash)))
      return { id, files: listed.map((file) => ({ ...file, size: sizes.get(file.hash) ?? 0 })) };
    context.logger.error({ skill: id, digest }, "The database has lost a file of a published skill");
    return { id, files: [], missing: "the server cannot read its files" };
  }
  return framesOf(context, wanted.map(entryOf));
}

async function servedListings(
  { store }: Context,
  skills: readonly PublishedSkill[],
): Promise<Map<string, ListedFile[]>> {
  if (skills.length === 0) return new Map();
  const versions = new Map(skills.map(({ id, version }) => [id, version]));
  const rows = await store.db
    .selectFrom("skills as s")
    .innerJoin("skill_versions as v", (on) => on.onRef("v.skill_id", "=", "s.id").onRef("v.number", "=", "s.served"))
    .select(["s.id", "v.number", "v.listing"])
    .where("s.id", "in", [...versions.keys()])
    .execute();
  return new Map(rows.flatMap((row) => (versions.get(row.id) === row.number ? [[row.id, filesIn(row.listing)]] : [])));
}

/** A file that cannot be read ends the answer. The laptop then asks for that skill alone, and goes on behind it. */
async function* framesOf({ store }: Context, entries: readonly Entry[]): AsyncGenerator<string | Uint8Array> {
  const sources = withSources(
    store.db,
    entries.flatMap(({ files }) => files),
  );
  let sent = 0;
  for (const { id, files, missing } of entries) {
    const announced = files.map(({ path, size, executable }) => ({ path, size, executable }));
    const header: BatchHeader = missing ? { id, missing } : { id, files: announced };
    yield `${JSON.stringify(header)}\n`;
    for (const source of sources.slice(sent, sent + files.length)) yield* source.parts();
    sent += files.length;
  }
}
