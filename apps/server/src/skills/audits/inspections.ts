import type { Finding, Manifest } from "@skillyard/core";
import { parseSkill } from "@skillyard/parser";
import type { OpenedSkill } from "@skillyard/runtime";
import type { Analysis, SkillDetail, User } from "@skillyard/team/api";
import type { Context } from "../../context.js";
import { SERVER } from "../../threads/turns.js";
import { filesIn, filesMissing, hashesIn, hashFiles, readBlobs, readListings, sizesOf } from "../storage/blobs.js";
import { listingOf, notFound, type Version } from "../storage/dossier.js";
import { keepChecked } from "../uploads/receiving.js";
import { requireMainFile, type Upload } from "../uploads/uploads.js";
import { auditInThread, type Report, reportsOf, type Subject } from "./reports.js";

/** All that follows from a skill's content and the server's rules, so that a page need not read its files. */
export interface Inspection extends Pick<SkillDetail, "body" | "files" | "signature">, Omit<Report, "audited"> {
  manifest: Manifest;
  findings: Finding[];
}

/** Inspects a stored version, in this user's turn. It may wait for a thread, so never call it inside `write`. */
export async function inspectVersion(context: Context, version: Version, user?: User): Promise<Inspection> {
  const { db } = context.store;
  const listing = await listingOf(db, version);
  const report = await reportsOf(context).of(storedSubject(context, { ...version, listing }), user?.id ?? SERVER);
  const listed = filesIn(listing);
  const sizes = await sizesOf(db, hashesIn(listing));
  const files = listed.map((file) => ({ ...file, size: sizes.get(file.hash) ?? 0 }));
  return inspectionOf(report, parseSkill(await mainOf(context, listing), { folder: version.name }), files);
}

/** The same for a core skill. */
export async function inspectOpened(context: Context, skill: OpenedSkill, user?: User): Promise<Inspection> {
  const subject = coreSubject(skill);
  const files = filesIn(subject.listing).map((file, at) => ({ ...file, size: skill.files[at]?.bytes.length ?? 0 }));
  return inspectionOf(await reportsOf(context).of(subject, user?.id ?? SERVER), skill, files);
}

/** What lint and the audit make of files that are not saved. The result is not kept. */
export async function inspectUpload(
  context: Context,
  user: User,
  upload: Upload,
  signal: AbortSignal,
): Promise<Analysis> {
  const { digest, listing, blobs, main, folder: name = "" } = upload;
  const named = hashesIn(listing).filter((hash) => !blobs.has(hash));
  const read: Subject["read"] = async () => {
    const stored = await readBlobs(context.store.db, named);
    const files = filesIn(listing).map(({ path, hash, executable }) => {
      const bytes = blobs.get(hash) ?? stored.get(hash);
      if (!bytes) throw filesMissing();
      return { path, bytes, executable };
    });
    return { files, problems: [] };
  };
  const sent = hashesIn(listing).reduce((sum, hash) => sum + (blobs.get(hash)?.length ?? 0), 0);
  const claim = { owner: user.id, bytes: sent + (await totalSize(context, named)), signal };
  const { audited, diagnostics } = await auditInThread(context, { digest, name, read }, claim);
  return {
    name: parseSkill(main, { folder: name }).manifest.name,
    flagged: audited.findings.some(({ flags }) => flags),
    findings: [...audited.findings],
    diagnostics,
    kept: keepChecked(user, upload),
  };
}

/** Stored content, as an audit takes it. */
export function storedSubject(
  context: Context,
  { digest, listing, name }: Pick<Subject, "digest" | "listing" | "name">,
): Subject {
  return {
    digest,
    listing,
    name,
    size: () => totalSize(context, hashesIn(listing)),
    async read() {
      const files = (await readListings(context.store.db, new Map([[digest, listing]]))).get(digest);
      if (!files) throw notFound();
      return { files, problems: [] };
    },
  };
}

/** A core skill, as an audit takes it. */
export function coreSubject(skill: OpenedSkill): Subject {
  const { digest, listing } = hashFiles(skill.files);
  const size = skill.files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  return { digest, listing, name: skill.manifest.name, isCore: true, size: async () => size, read: async () => skill };
}

/** The bytes of the `SKILL.md` in a stored listing. */
export async function mainOf({ store }: { store: Pick<Context["store"], "db"> }, listing: string): Promise<Uint8Array> {
  const { hash } = requireMainFile(filesIn(listing));
  const bytes = (await readBlobs(store.db, [hash])).get(hash);
  if (!bytes) throw notFound();
  return bytes;
}

async function totalSize({ store }: Context, hashes: readonly string[]): Promise<number> {
  const sizes = await sizesOf(store.db, hashes);
  return hashes.reduce((sum, hash) => sum + (sizes.get(hash) ?? 0), 0);
}

function inspectionOf(
  { audited, ...report }: Report,
  { manifest, body }: Pick<OpenedSkill, "manifest" | "body">,
  files: Inspection["files"],
): Inspection {
  const shown = audited.signature?.shown;
  const signature = shown && { state: shown.state, publisher: shown.publisher, reason: shown.reason };
  return { ...report, manifest, body, files, findings: [...audited.findings], ...(signature && { signature }) };
}
