import { basename } from "node:path";
import { type Manifest, SkillyardError, slugOf } from "@skillyard/core";
import { parseSkill } from "@skillyard/parser";
import { describeTerms, termsIn } from "@skillyard/review";
import { type Audited, catalogProvider, type ProvidedSkill } from "@skillyard/runtime";
import type { SkillSummary } from "@skillyard/team/api";
import type { Context } from "../context.js";
import { coreSubject, storedSubject } from "../skills/audits/inspections.js";
import { inspectorOf } from "../skills/audits/inspector.js";
import { keyOf, type Report, reportsOf, type Subject } from "../skills/audits/reports.js";
import { filesIn, readBlobs } from "../skills/storage/blobs.js";
import { filesOf, listingsOf, type ServedRow } from "../skills/storage/served.js";
import { requireMainFile } from "../skills/uploads/uploads.js";
import { SERVER } from "../threads/turns.js";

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
        audited: auditsOf(context, { manifest, owner: SERVER, subject: async () => subject }),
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
    return listing ? { row, key: keyOf({ listing, name: row.name }), main: requireMainFile(filesIn(listing)) } : [];
  });
  const reports = await reportsOf(context).kept(listed.map(({ key }) => key));
  const mains = await readBlobs(
    context.store.db,
    listed.map(({ main }) => main.hash),
  );
  return listed.flatMap(({ row, key, main }): [ServedRow, ProvidedSkill][] => {
    const bytes = mains.get(main.hash);
    return bytes ? [[row, storedSkill(context, row, { path: main.path, bytes }, reports.get(key))]] : [];
  });
}

/** Only the main file's text is kept. The files are read when a client asks for one, or if there is no report yet. */
function storedSkill(
  context: Context,
  row: ServedRow,
  main: { path: string; bytes: Uint8Array },
  report: Report | undefined,
): ProvidedSkill {
  const { id, tier, slug, name, digest, approval, accepted, ownerId: owner = SERVER } = row;
  const path = `${tier}/${slug}/${main.path}`;
  const { manifest, body, diagnostics } = parseSkill(main.bytes, { folder: name, file: path });

  function found<Value>(byDigest: Map<string, Value>): Value {
    const value = byDigest.get(digest);
    if (value) return value;
    throw new SkillyardError("skill-not-found", `The files of "${name}" are not in the database.`, {
      fix: "Ask an admin to publish it again, or to restore the database.",
    });
  }
  const subject = async (): Promise<Subject> =>
    storedSubject(context, { digest, name, listing: found(await listingsOf(context, [digest])) });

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
    open: async () => ({ manifest, body, files: found(await filesOf(context, [digest])), problems: [] }),
    audited: auditsOf(context, { manifest, owner, subject }, report?.audited),
  };
}

/** Makes a skill's `audited`, which remembers its answer for as long as that holds. */
function auditsOf(
  context: Context,
  { manifest, owner, subject }: { manifest: Manifest; owner: string; subject(): Promise<Subject> },
  kept?: Report["audited"],
): () => Promise<Audited> {
  const reports = reportsOf(context);
  let known = kept;
  return async () => {
    const audited = known && reports.holds(known) ? known : (await reports.of(await subject(), owner)).audited;
    known = audited;
    return { ...audited, manifest };
  };
}

function textOf({ manifest }: ProvidedSkill): Shelved["text"] {
  return { name: manifest.name.toLowerCase(), description: manifest.description.toLowerCase() };
}
