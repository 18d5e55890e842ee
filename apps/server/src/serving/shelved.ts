import { basename } from "node:path";
import { type Manifest, type SkillFile, slugOf } from "@skillyard/core";
import { parseSkill } from "@skillyard/parser";
import { describeTerms, termsIn } from "@skillyard/review";
import { type Audited, catalogProvider, type ProvidedSkill } from "@skillyard/runtime";
import type { SkillSummary } from "@skillyard/team/api";
import type { Context } from "../context.js";
import type { Report, Subject } from "../skills/audits/auditing.js";
import { coreSubject } from "../skills/audits/inspections.js";
import { inspectorOf } from "../skills/audits/inspector.js";
import { keyOf, reportsOf } from "../skills/audits/reports.js";
import { filesAmong, readBlobs, readSized, sizesOf } from "../skills/storage/blob-reading.js";
import { filesIn, hashesIn } from "../skills/storage/blobs.js";
import { listingsOf, type ServedRow } from "../skills/storage/served.js";
import { requireMainFile } from "../skills/uploads/uploads.js";
import { createTurns, SERVER } from "../threads/turns.js";

/** A skill as a runtime takes it, with what the library says of it. Its `identity` is its id in the API. */
export interface Shelved {
  readonly skill: ProvidedSkill;
  /** Differs whenever it is to be served otherwise. */
  readonly stamp: string;
  /** Its name and description in lower case, for searching. */
  readonly text: { name: string; description: string };
  readonly facts: Pick<SkillSummary, "id" | "slug" | "tier" | "owner" | "state" | "updatedAt">;
}

/** Skills whose main files are in memory at once. */
const BATCH = 100;

/** A runtime takes all of a skill's files at once, so this bounds the memory of agents who read large ones together. */
const inTurn = createTurns({ all: 32, large: 1 });

function stampOf({ id, version, digest, approval, accepted }: ServedRow): string {
  return `${id} ${version} ${digest} ${approval?.at} ${approval && describeTerms(approval)} ${accepted.map(({ fingerprint }) => fingerprint)}`;
}

/** Makes skills of rows. Those among `earlier` that have not changed are not read again, and stay the same objects. */
export async function shelveRows(
  context: Context,
  rows: readonly ServedRow[],
  earlier: readonly Shelved[],
): Promise<Shelved[]> {
  const known = new Map<string, Omit<Shelved, "facts">>(earlier.map((each) => [each.stamp, each]));
  const stamped = rows.map((row) => ({ row, stamp: stampOf(row) }));
  const unread = stamped.filter(({ stamp }) => !known.has(stamp)).map(({ row }) => row);
  for (let start = 0; start < unread.length; start += BATCH) {
    for (const [row, skill] of await readSkills(context, unread.slice(start, start + BATCH))) {
      const stamp = stampOf(row);
      known.set(stamp, { skill, stamp, text: textOf(skill) });
    }
  }
  return stamped.flatMap(({ row, stamp }) => {
    const { id, slug, tier, owner, state, updatedAt } = row;
    const read = known.get(stamp);
    return read ? { ...read, facts: { id, slug, tier, owner, state, updatedAt } } : [];
  });
}

/** Reads the core skills, once and for all. Their paths do not say where the server keeps them. */
export async function shelveCore(context: Context): Promise<Shelved[]> {
  const { coreDir, config } = context;
  const { skills } = await catalogProvider(coreDir).scan({ config, registry: inspectorOf(context).registry });
  return Promise.all(
    skills.map(async (found): Promise<Shelved> => {
      const opened = await found.open();
      const { manifest, body } = opened;
      const subject = coreSubject(opened);
      const slug = slugOf(manifest.name);
      const [id, path, digest] = [`core:${slug}`, `core/${slug}/${basename(found.path)}`, subject.digest];
      const skill: ProvidedSkill = {
        tier: "core",
        path,
        identity: id,
        trusted: true,
        immutable: true,
        vouched: { digest, readOnly: false, offline: false, accepted: [] },
        manifest,
        body,
        diagnostics: found.diagnostics.map((diagnostic) => ({ ...diagnostic, file: path })),
        open: async () => opened,
        audited: auditsOf(context, { manifest, owner: SERVER, subject }),
      };
      return { skill, stamp: digest, text: textOf(skill), facts: { id, slug, tier: "core", state: "approved" } };
    }),
  );
}

/** Reads the main files and the kept reports of some rows. One that was purged or deleted meanwhile is left out. */
async function readSkills(context: Context, rows: readonly ServedRow[]): Promise<[ServedRow, ProvidedSkill][]> {
  const listings = await listingsOf(
    context,
    rows.map(({ digest }) => digest),
  );
  const listed = rows.flatMap((row) => {
    const listing = listings.get(row.digest);
    return listing
      ? { row, listing, key: keyOf({ listing, name: row.name }), main: requireMainFile(filesIn(listing)) }
      : [];
  });
  const reports = await reportsOf(context).kept(listed.map(({ key }) => key));
  const mains = await readBlobs(
    context.store.db,
    listed.map(({ main }) => main.hash),
  );
  return listed.flatMap(({ row, listing, key, main }): [ServedRow, ProvidedSkill][] => {
    const bytes = mains.get(main.hash);
    return bytes
      ? [[row, storedSkill(context, { ...row, listing }, { path: main.path, bytes }, reports.get(key))]]
      : [];
  });
}

/** Only the main file's text is kept. The files are read when a client asks for one, or if there is no report yet. */
function storedSkill(
  context: Context,
  row: ServedRow & { listing: string },
  main: { path: string; bytes: Uint8Array },
  report: Report | undefined,
): ProvidedSkill {
  const { id, tier, slug, name, digest, listing, approval, accepted, ownerId: owner = SERVER } = row;
  const path = `${tier}/${slug}/${main.path}`;
  const { manifest, body, diagnostics } = parseSkill(main.bytes, { folder: name, file: path });

  return {
    tier,
    path,
    identity: id,
    trusted: true,
    immutable: true,
    vouched: approval && { digest, ...termsIn(approval), accepted },
    manifest,
    body,
    diagnostics,
    open: async () => ({ manifest, body, files: await readInTurn(context, id, listing), problems: [] }),
    audited: auditsOf(context, { manifest, owner, subject: { digest, name, listing } }, report?.audited),
  };
}

async function readInTurn({ store: { db } }: Context, id: string, listing: string): Promise<SkillFile[]> {
  const sizes = await sizesOf(db, hashesIn(listing));
  const bytes = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  return inTurn({ owner: id, bytes }, async () => filesAmong(db, listing, await readSized(db, sizes)));
}

/** Makes a skill's `audited`, which remembers its answer for as long as that holds. */
function auditsOf(
  context: Context,
  { manifest, owner, subject }: { manifest: Manifest; owner: string; subject: Subject },
  kept?: Report["audited"],
): () => Promise<Audited> {
  const reports = reportsOf(context);
  let known = kept;
  return async () => {
    const audited = known && reports.holds(known) ? known : (await reports.of(subject, owner)).audited;
    known = audited;
    return { ...audited, manifest };
  };
}

function textOf({ manifest }: ProvidedSkill): Shelved["text"] {
  return { name: manifest.name.toLowerCase(), description: manifest.description.toLowerCase() };
}
