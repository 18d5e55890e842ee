import { setImmediate } from "node:timers/promises";
import type { SkillFile } from "@skillyard/core";
import type { BatchHeader, PublishedSkill } from "@skillyard/team/api";
import type { Context } from "../context.js";
import { isOutage } from "../db/outage.js";
import { groupsOf, hashesIn, readListings, sizesOf } from "../skills/storage/blobs.js";

/** Skills are read together up to this size, so that small ones share a query and large ones do not add up in memory. */
const GROUP_BYTES = 2 * 1024 * 1024;

type Wanted = Pick<PublishedSkill, "id" | "digest">;

/** The answer to a request for some of the published skills. It is read from the database as the client takes it. */
export async function* batchOf(
  context: Context,
  wanted: readonly Wanted[],
  published: readonly PublishedSkill[],
): AsyncGenerator<Uint8Array> {
  const digests = new Map(wanted.map(({ id, digest }) => [id, digest]));
  const served = published.filter(({ id, digest }) => digests.get(id) === digest);
  const listings = await servedListings(context, served);
  const totals = await totalsOf(context, listings);
  const sizes = wanted.map(({ id }) => [id, totals.get(id) ?? 0] as const);
  for (const ids of groupsOf(sizes, GROUP_BYTES)) {
    yield Buffer.concat(await framesOf(context, ids, listings));
    // SQLite answers without leaving the event loop.
    await setImmediate();
  }
}

async function servedListings({ store }: Context, skills: readonly PublishedSkill[]): Promise<Map<string, string>> {
  if (skills.length === 0) return new Map();
  const versions = new Map(skills.map(({ id, version }) => [id, version]));
  const rows = await store.db
    .selectFrom("skills as s")
    .innerJoin("skill_versions as v", (on) => on.onRef("v.skill_id", "=", "s.id").onRef("v.number", "=", "s.served"))
    .select(["s.id", "v.number", "v.listing"])
    .where("s.id", "in", [...versions.keys()])
    .execute();
  return new Map(rows.flatMap(({ id, number, listing }) => (versions.get(id) === number ? [[id, listing]] : [])));
}

async function totalsOf({ store }: Context, listings: ReadonlyMap<string, string>): Promise<Map<string, number>> {
  const hashes = new Map([...listings].map(([id, listing]) => [id, hashesIn(listing)]));
  const sizes = await sizesOf(store.db, [...hashes.values()].flat());
  return new Map([...hashes].map(([id, all]) => [id, all.reduce((sum, hash) => sum + (sizes.get(hash) ?? 0), 0)]));
}

/** A group that cannot be read is read one by one, so that only the skill at fault is left out. */
async function framesOf(
  context: Context,
  ids: readonly string[],
  listings: ReadonlyMap<string, string>,
): Promise<Uint8Array[]> {
  try {
    const contents = await readListings(context.store.db, new Map([...listings].filter(([id]) => ids.includes(id))));
    return ids.flatMap((id) => frameOf(id, contents.get(id)));
  } catch (err) {
    if (isOutage(err)) throw err;
    if (ids.length > 1) return (await Promise.all(ids.map((id) => framesOf(context, [id], listings)))).flat();
    context.logger.error({ err, skills: ids }, "A published skill cannot be read");
    return ids.map((id) => lineOf({ id, missing: "the server cannot read its files" }));
  }
}

function frameOf(id: string, files: readonly SkillFile[] | undefined): Uint8Array[] {
  if (!files) return [lineOf({ id, missing: "the server no longer serves that version" })];
  const announced = files.map(({ path, bytes, executable }) => ({ path, size: bytes.length, executable }));
  return [lineOf({ id, files: announced }), ...files.map(({ bytes }) => bytes)];
}

function lineOf(header: BatchHeader): Uint8Array {
  return Buffer.from(`${JSON.stringify(header)}\n`);
}
