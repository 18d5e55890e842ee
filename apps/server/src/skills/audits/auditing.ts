import type { Finding, SkillContent } from "@skillyard/core";
import type { Context } from "../../context.js";
import { inThread, ThreadFailure } from "../../threads/pool.js";
import type { Claim } from "../../threads/turns.js";
import { filesAmong, LostFile, readSized, sizesOf } from "../storage/blob-reading.js";
import { groupsOf, type Hashed, hashesIn } from "../storage/blobs.js";
import { bytesOf } from "../storage/sources.js";
import type { AuditInput, Report as Finished } from "./audit-task.js";

/** What an audit gave. One that failed has a finding that flags, and that no approval can accept. */
export type Report = Finished & { failed?: true };

/** Content to audit. The files that are not among its `blobs` are in the database. */
export interface Subject extends Omit<Hashed, "blobs">, Partial<Pick<Hashed, "blobs">> {
  /** The name of a skill that states none. */
  name: string;
  problems?: SkillContent["problems"];
  /** True if it is in no version. */
  isCore?: boolean;
}

/** Whose turn an audit takes. */
type Turn = Omit<Claim, "bytes">;

interface Measured {
  subject: Subject;
  size: number;
  /** The sizes of its files that are in the database, by hash. */
  stored: [string, number][];
}

/** Small skills share a task up to this size, since a task costs more than the audit of one. */
const TASK_BYTES = 256 * 1024;

const UNFINISHED: Finding = {
  rule: "rule_error",
  severity: "high",
  flags: true,
  file: ".",
  line: 1,
  column: 1,
  match: "",
  message: "The audit did not finish. It will be tried again; an admin finds the cause in the server's log.",
  consequence: "Anything could be in the skill, unnoticed.",
};

/** Audits some content in threads, and keeps nothing. It answers for each subject as soon as its own task has ended. */
export function auditAll(
  context: Context,
  subjects: readonly Subject[],
  turn: Turn,
): (subject: Subject) => Promise<Report> {
  const started = measure(context, subjects).then((all) => {
    const small = all.filter(({ size }) => size < TASK_BYTES);
    const large = all.filter(({ size }) => size >= TASK_BYTES);
    const tasks = [...groupsOf(small, TASK_BYTES), ...large.map((each) => [each])];
    return new Map(tasks.flatMap((task) => startTask(context, task, turn)));
  });
  return async (subject) => {
    const report = (await started).get(subject);
    if (!report) throw new Error(`The content ${subject.digest} was not among those to audit.`);
    return report;
  };
}

async function measure({ store }: Context, subjects: readonly Subject[]): Promise<Measured[]> {
  const listed = subjects.map((subject) => ({ subject, hashes: hashesIn(subject.listing) }));
  const sizes = await sizesOf(
    store.db,
    listed.flatMap(({ subject, hashes }) => hashes.filter((hash) => !subject.blobs?.has(hash))),
  );
  return listed.map(({ subject, hashes }) => ({
    subject,
    size: hashes.reduce((sum, hash) => sum + (subject.blobs?.get(hash)?.size ?? sizes.get(hash) ?? 0), 0),
    stored: hashes.flatMap((hash): Measured["stored"] => {
      const size = sizes.get(hash);
      return size === undefined ? [] : [[hash, size]];
    }),
  }));
}

/** If a task fails, each of its skills is audited alone, so that only the one at fault is withheld. */
function startTask(context: Context, task: readonly Measured[], turn: Turn): [Subject, Promise<Report>][] {
  const bytes = task.reduce((sum, { size }) => sum + size, 0);
  const reports = inThread("auditSkills", { ...turn, bytes }, async () => {
    const blobs = await readSized(context.store.db, new Map(task.flatMap(({ stored }) => stored)));
    const skills: AuditInput["skills"] = [];
    for (const { subject } of task) {
      for (const [hash, source] of subject.blobs ?? []) blobs.set(hash, await bytesOf(source));
      const files = await filesAmong(context.store.db, subject.listing, blobs);
      skills.push({ files, problems: subject.problems ?? [], folder: subject.name });
    }
    const memory = Array.from(blobs.values(), ({ buffer }) => buffer);
    return { input: { rules: context.rules, owner: turn.owner, skills }, memory };
  });
  return task.map(({ subject }, at) => {
    async function recover(err: unknown): Promise<Report> {
      if (task.length > 1) return auditAll(context, [subject], turn)(subject);
      if (!(err instanceof ThreadFailure || err instanceof LostFile)) throw err;
      context.logger.error({ err, digest: subject.digest }, "An audit failed, so its skill is withheld");
      return unfinished(subject);
    }
    return [subject, reports.then((all) => all[at] ?? unfinished(subject), recover)];
  });
}

function unfinished({ digest }: Subject): Report {
  const executables = { scripts: [], bins: [], toolFiles: [], otherCode: [] };
  return { audited: { digest, findings: [UNFINISHED], problems: [] }, executables, failed: true };
}
