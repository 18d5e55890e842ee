import type { Finding } from "@skillyard/core";
import type { OpenedSkill } from "@skillyard/runtime";
import type { Analysis, SkillDetail, User } from "@skillyard/team/api";
import type { Kysely } from "kysely";
import type { Context, Tables } from "../../context.js";
import { inThread } from "../../threads/pool.js";
import { type Claim, SERVER } from "../../threads/turns.js";
import { readBlobs, sizesOf } from "../storage/blob-reading.js";
import { filesIn, hashesIn, hashFiles } from "../storage/blobs.js";
import { listingOf, notFound, type Version } from "../storage/dossier.js";
import { keepChecked } from "../uploads/receiving.js";
import { requireMainFile, type Upload } from "../uploads/uploads.js";
import { auditAll, type Report, type Subject } from "./auditing.js";
import type { Linted } from "./lint-task.js";
import { reportsOf } from "./reports.js";

/** All that follows from a skill's content and the server's rules, so that a page need not read its files. */
export interface Inspection extends Pick<SkillDetail, "files" | "signature">, Omit<Report, "audited">, Linted {
  findings: Finding[];
}

/** Inspects a stored version, in this user's turn. It may wait for a thread, so never call it inside `write`. */
export async function inspectVersion(context: Context, version: Version, user?: User): Promise<Inspection> {
  const { db } = context.store;
  const [{ digest, name }, owner] = [version, user?.id ?? SERVER];
  const listing = await listingOf(db, version);
  const linted = await lint(await mainOf(db, listing), name, { owner });
  const report = await reportsOf(context).of({ digest, name, listing }, owner);
  const sizes = await sizesOf(db, hashesIn(listing));
  const files = filesIn(listing).map((file) => ({ ...file, size: sizes.get(file.hash) ?? 0 }));
  return inspectionOf(report, linted, files);
}

/** The same for a core skill. */
export async function inspectOpened(context: Context, skill: OpenedSkill, user?: User): Promise<Inspection> {
  const [subject, owner] = [coreSubject(skill), user?.id ?? SERVER];
  const linted = await lint(requireMainFile(skill.files).bytes, subject.name, { owner });
  const files = filesIn(subject.listing).map((file, at) => ({ ...file, size: skill.files[at]?.bytes.length ?? 0 }));
  return inspectionOf(await reportsOf(context).of(subject, owner), linted, files);
}

/** What lint and the audit make of files that are not saved. The result is not kept. */
export async function inspectUpload(
  context: Context,
  user: User,
  upload: Upload,
  signal: AbortSignal,
): Promise<Analysis> {
  const { digest, listing, blobs, main, folder: name = "" } = upload;
  const subject = { digest, listing, blobs, name };
  const turn = { owner: user.id, signal };
  const { manifest, diagnostics } = await lint(main, name, turn);
  const { audited } = await auditAll(context, [subject], turn)(subject);
  return {
    name: manifest.name,
    flagged: audited.findings.some(({ flags }) => flags),
    findings: [...audited.findings],
    diagnostics,
    kept: await keepChecked(user, upload),
  };
}

/** A core skill, as an audit takes it. */
export function coreSubject({ files, manifest, problems }: OpenedSkill): Subject {
  return { ...hashFiles(files), name: manifest.name, problems, isCore: true };
}

/** The bytes of the `SKILL.md` in a stored listing. */
export async function mainOf(db: Kysely<Tables>, listing: string): Promise<Uint8Array> {
  const { hash } = requireMainFile(filesIn(listing));
  const bytes = (await readBlobs(db, [hash])).get(hash);
  if (!bytes) throw notFound();
  return bytes;
}

function lint(main: Uint8Array, folder: string, turn: Omit<Claim, "bytes">): Promise<Linted> {
  return inThread("lintMain", { ...turn, bytes: main.length }, async () => ({ input: { main, folder } }));
}

function inspectionOf({ audited, ...report }: Report, linted: Linted, files: Inspection["files"]): Inspection {
  const shown = audited.signature?.shown;
  const signature = shown && { state: shown.state, publisher: shown.publisher, reason: shown.reason };
  return { ...report, ...linted, files, findings: [...audited.findings], ...(signature && { signature }) };
}
