import { type Finding, type SkillContent, sha256 } from "@skillyard/core";
import { followTrust, isConclusive, stillHolds } from "@skillyard/runtime/internal";
import type { Context } from "../../context.js";
import { inThread, ThreadFailure } from "../../threads/pool.js";
import { type Claim, SERVER } from "../../threads/turns.js";
import { batchesOf } from "../storage/blobs.js";
import type { ReportRow } from "../storage/storage-tables.js";
import type { Report as Finished } from "./audit-task.js";

/** What an audit gave. One that failed has a finding that flags, and that no approval can accept. */
export type Report = Finished & { failed?: true };

/** Content that has a report, or is to get one. */
export interface Subject {
  digest: string;
  listing: string;
  /** The name of a skill that states none. */
  name: string;
  /** True if it is in no version. */
  isCore?: boolean;
  size(): Promise<number>;
  read(): Promise<SkillContent>;
}

/** A server's reports, which are kept in the database by content and rules. */
export interface Reports {
  /** Those that are kept, by `keyOf` their content. */
  kept(keys: readonly string[]): Promise<Map<string, Report>>;
  /** The kept one, or else a new one in this owner's turn. */
  of(subject: Subject, owner: string): Promise<Report>;
  /** Whether an audit would end the same today. A rule may have failed, or a certificate have run out. */
  holds(audited: Report["audited"]): boolean;
  /** Hears that an audit which failed has succeeded since. */
  onRecovery(listener: () => void): void;
}

const FIRST_RETRY_MS = 60_000;
const RETRIES = 10;

const servers = new WeakMap<Context, Reports>();

/** A server's reports. */
export function reportsOf(context: Context): Reports {
  const reports = servers.get(context) ?? createReports(context);
  servers.set(context, reports);
  return reports;
}

/** Names all that an audit sees of some content, which unlike a digest includes the modes. */
export function keyOf({ listing, name }: Pick<Subject, "listing" | "name">): string {
  return sha256(listing + name);
}

/** Audits content in a thread, and keeps nothing. */
export async function auditInThread(
  { rules, logger }: Context,
  { digest, name, read }: Pick<Subject, "digest" | "name" | "read">,
  claim: Claim,
): Promise<Report> {
  try {
    return await inThread("auditFiles", claim, async () => {
      const { files, problems } = await read();
      return { files, problems, rules, owner: claim.owner, folder: name };
    });
  } catch (err) {
    if (!(err instanceof ThreadFailure)) throw err;
    logger.error({ err, digest }, "An audit failed, so its skill is withheld");
    const audited = { digest, findings: [UNFINISHED], problems: [] };
    return {
      audited,
      diagnostics: [],
      executables: { scripts: [], bins: [], toolFiles: [], otherCode: [] },
      failed: true,
    };
  }
}

/** Removes the reports that other rules made. */
export async function dropOutdatedReports({ store, rules }: Pick<Context, "store" | "rules">): Promise<void> {
  await store.write(undefined, (trx) => trx.deleteFrom("reports").where("rules", "!=", rules.key).execute());
}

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

function createReports(context: Context): Reports {
  const { store, rules, logger } = context;
  const trust = followTrust(rules);
  /** Those that are under way, have failed, or are not written yet. */
  const unwritten = new Map<string, Promise<Report>>();
  const toWrite: ReportRow[] = [];
  const listeners = new Set<() => void>();

  const holds: Reports["holds"] = ({ findings, signature }) => isConclusive(findings) && stillHolds(signature, trust);

  async function kept(keys: readonly string[]): Promise<Map<string, Report>> {
    const reports = new Map<string, Report>();
    for (const batch of batchesOf(keys)) {
      const query = store.db.selectFrom("reports").select(["content", "report"]).where("rules", "=", rules.key);
      for (const { content, report } of await query.where("content", "in", batch).execute())
        reports.set(content, JSON.parse(report));
    }
    return reports;
  }

  /** Nobody waits for this, and the rows that gather meanwhile share the next write. */
  function write(row: ReportRow): void {
    if (toWrite.push(row) > 1) return;
    let rows: ReportRow[] | undefined;
    store
      .write(undefined, async (trx) => {
        rows = toWrite.splice(0);
        for (const each of rows) {
          const versions = trx.selectFrom("skill_versions").select("number").where("purged_at", "is", null);
          // Findings quote the content, which may have been purged during its audit.
          if (each.digest !== null && !(await versions.where("digest", "=", each.digest).executeTakeFirst())) continue;
          await trx
            .insertInto("reports")
            .values(each)
            .onConflict((conflict) => conflict.columns(["content", "rules"]).doUpdateSet({ report: each.report }))
            .execute();
        }
      })
      .catch((err: unknown) => store.isUp() && logger.warn({ err }, "The result of an audit could not be kept"))
      .finally(() => {
        for (const { content } of rows ?? toWrite.splice(0)) unwritten.delete(content);
      });
  }

  async function audit(subject: Subject, owner: string, retries = 0): Promise<Report> {
    const content = keyOf(subject);
    const report = await auditInThread(context, subject, { owner, bytes: await subject.size() });
    if (report.failed) {
      retryLater(subject, retries);
      return report;
    }
    unwritten.set(content, Promise.resolve(report));
    const digest = subject.isCore ? null : subject.digest;
    if (isConclusive(report.audited.findings))
      write({ content, rules: rules.key, digest, report: JSON.stringify(report) });
    else unwritten.delete(content);
    if (retries > 0) for (const listener of listeners) listener();
    return report;
  }

  /** Until then the failure stands, or each request for a skill that hangs a thread would take another. */
  function retryLater(subject: Subject, retries: number): void {
    const forget = (): void => void unwritten.delete(keyOf(subject));
    const retry = (): unknown => (retries < RETRIES ? audit(subject, SERVER, retries + 1).catch(forget) : forget());
    setTimeout(retry, FIRST_RETRY_MS * 2 ** retries).unref();
  }

  async function find(key: string, subject: Subject, owner: string): Promise<Report> {
    const report = (await kept([key])).get(key);
    if (!report || !holds(report.audited)) return audit(subject, owner);
    unwritten.delete(key);
    return report;
  }

  return {
    kept,
    holds,
    of(subject, owner) {
      const key = keyOf(subject);
      const known = unwritten.get(key);
      if (known) return known;
      const found = find(key, subject, owner);
      unwritten.set(key, found);
      found.catch(() => unwritten.delete(key));
      return found;
    },
    onRecovery: (listener) => void listeners.add(listener),
  };
}
