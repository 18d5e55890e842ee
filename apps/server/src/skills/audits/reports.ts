import { setImmediate } from "node:timers/promises";
import { sha256 } from "@skillyard/core";
import { followTrust, isConclusive, stillHolds } from "@skillyard/runtime/internal";
import type { Kysely } from "kysely";
import type { Context, Tables } from "../../context.js";
import { SERVER } from "../../threads/turns.js";
import { batchesOf } from "../storage/blobs.js";
import type { ReportRow } from "../storage/storage-tables.js";
import { auditAll, type Report, type Subject } from "./auditing.js";

/** A server's reports, which are kept in the database by content and rules. */
export interface Reports {
  /** Those that are kept, by `keyOf` their content. */
  kept(keys: readonly string[]): Promise<Map<string, Report>>;
  /** The kept one, or else a new one in this owner's turn. Those that are asked for together share their queries and tasks. */
  of(subject: Subject, owner: string): Promise<Report>;
  /** Whether an audit would end the same today. A rule may have failed, or a certificate have run out. */
  holds(audited: Report["audited"]): boolean;
  /** Hears that an audit which failed has succeeded since. */
  onRecovery(listener: () => void): void;
}

/** The reports of some content: those that were kept, by key, and the audits of the rest. */
interface Found {
  kept: Map<string, Report>;
  audited(subject: Subject): Promise<Report>;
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

/** Removes the reports that other rules made. */
export async function dropOutdatedReports({ store, rules }: Pick<Context, "store" | "rules">): Promise<void> {
  await store.write(undefined, (trx) => trx.deleteFrom("reports").where("rules", "!=", rules.key).execute());
}

function createReports(context: Context): Reports {
  const { store, rules, logger } = context;
  const trust = followTrust(rules);
  /** Those that are under way, have failed, or are not written yet. */
  const unwritten = new Map<string, Promise<Report>>();
  /** For each owner, what has been asked for in this turn of the event loop. */
  const gathering = new Map<string, { subjects: Map<string, Subject>; found: Promise<Found> }>();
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
        for (const batch of batchesOf(rows)) await insertReports(trx, batch);
      })
      .catch((err: unknown) => store.isUp() && logger.warn({ err }, "The result of an audit could not be kept"))
      .finally(() => {
        for (const { content } of rows ?? toWrite.splice(0)) unwritten.delete(content);
      });
  }

  function settle(subject: Subject, report: Report, retries = 0): Report {
    const content = keyOf(subject);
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
    const again = async (): Promise<Report> =>
      settle(subject, await auditAll(context, [subject], { owner: SERVER })(subject), retries + 1);
    const retry = (): unknown => (retries < RETRIES ? again().catch(forget) : forget());
    setTimeout(retry, FIRST_RETRY_MS * 2 ** retries).unref();
  }

  async function findAll(subjects: ReadonlyMap<string, Subject>, owner: string): Promise<Found> {
    await setImmediate();
    gathering.delete(owner);
    const holding = new Map([...(await kept([...subjects.keys()]))].filter(([, { audited }]) => holds(audited)));
    const due = [...subjects].flatMap(([key, subject]) => (holding.has(key) ? [] : subject));
    return { kept: holding, audited: auditAll(context, due, { owner }) };
  }

  async function find(key: string, subject: Subject, owner: string): Promise<Report> {
    const subjects = gathering.get(owner)?.subjects ?? new Map<string, Subject>();
    const together = gathering.get(owner)?.found ?? findAll(subjects, owner);
    gathering.set(owner, { subjects: subjects.set(key, subject), found: together });
    const found = await together;
    const report = found.kept.get(key);
    if (!report) return settle(subject, await found.audited(subject));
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

async function insertReports(trx: Kysely<Tables>, rows: readonly ReportRow[]): Promise<void> {
  // Findings quote the content, which may have been purged during its audit.
  const versions = trx.selectFrom("skill_versions").select("digest").where("purged_at", "is", null);
  const digests = rows.map(({ digest }) => digest ?? "");
  const stored = new Set((await versions.where("digest", "in", digests).execute()).map(({ digest }) => digest));
  const wanted = rows.filter(({ digest }) => digest === null || stored.has(digest));
  if (wanted.length === 0) return;
  await trx
    .insertInto("reports")
    .values(wanted)
    .onConflict((conflict) =>
      conflict.columns(["content", "rules"]).doUpdateSet(({ ref }) => ({ report: ref("excluded.report") })),
    )
    .execute();
}
