import type { Auditor } from "@skillyard/auditor";
import { type AuditSubject, type Finding, SkillyardError } from "@skillyard/core";
import { AUDIT_UNFINISHED, type AuditSetup, type HashedFile, isConclusive } from "./audit-setup.js";
import { Journal } from "./cache/journal.js";
import { stemOf } from "./cache/slots.js";
import { type Step, timeLimit } from "./time-limit.js";

const HASH_DIGITS = 40;
/** A slower audit is also kept whole, since the rules that check the skill as one may be what is slow. */
const QUICK_MS = 200;
/** For this long after an audit ran out of time, it is left to whoever finishes it. */
const LEFT_ALONE_MS = 60_000;

/** Runs the rules, on no file twice. */
export interface FileAudits {
  readonly journal: Journal;
  /** A skill's findings. `subject` names all that the rules see of it. Throws `audit-unfinished` past the time limit. */
  ofSkill(skill: AuditSubject, files: readonly HashedFile[], subject: string): Promise<Finding[]>;
  /** Audits one file ahead of its skill. */
  prepare(file: HashedFile): Promise<void>;
}

/** Names all that a rule's `check` sees of a file, which is not its mode. */
export function keyOf({ path, hash }: HashedFile): string {
  return hash.slice(0, HASH_DIGITS) + path;
}

/** Makes the file audits of one auditor. */
export function createFileAudits(loadAuditor: () => Promise<Auditor>, { disk, limit, onKept }: AuditSetup): FileAudits {
  const journal = new Journal(disk && stemOf(disk.stateDir, disk.code, disk.key));
  const startTask = limit ? timeLimit(limit.seconds) : (): Step => (work) => work();

  function recall(key: string): Finding[] | undefined {
    const kept = journal.get(key);
    return kept === undefined ? undefined : JSON.parse(kept);
  }

  function keep(key: string, findings: Finding[] | undefined): Finding[] | undefined {
    if (!findings || !isConclusive(findings)) return findings;
    const value = JSON.stringify(findings);
    journal.set(key, value);
    onKept?.(key, value);
    return findings;
  }

  function ofFile(auditor: Auditor, hashed: HashedFile, step: Step): Finding[] | undefined {
    const key = keyOf(hashed);
    const check = (): Finding[] => auditor.auditFile(hashed.file);
    return recall(key) ?? keep(key, step(check));
  }

  function run(auditor: Auditor, skill: AuditSubject, files: readonly HashedFile[]): Finding[] | undefined {
    const step = startTask();
    const ofFiles: Finding[] = [];
    for (const file of files) {
      const findings = ofFile(auditor, file, step);
      if (!findings) return undefined;
      for (const finding of findings) ofFiles.push(finding);
    }
    return step(() => auditor.finish(skill, ofFiles));
  }

  function unfinished(): SkillyardError {
    const goesOn = journal.canSave();
    if (goesOn) limit?.onUnfinished();
    return new SkillyardError(AUDIT_UNFINISHED, "Its audit takes longer than this call may wait.", {
      fix: goesOn
        ? "Try again shortly: what was audited so far is kept."
        : "Let Skillyard cache audits: see that its cache is on and writable, and that each plugin with audit rules has a cacheKey.",
    });
  }

  return {
    journal,
    async ofSkill(skill, files, subject) {
      const whole = recall(subject);
      if (whole) return whole;
      const stoppedAt = Number(journal.get(`stopped ${subject}`) ?? 0);
      if (limit && Math.abs(Date.now() - stoppedAt) < LEFT_ALONE_MS) throw unfinished();

      const auditor = await loadAuditor();
      const started = performance.now();
      const findings = run(auditor, skill, files);
      if (!findings) {
        journal.set(`stopped ${subject}`, String(Date.now()));
        throw unfinished();
      }
      if (stoppedAt > 0 || performance.now() - started > QUICK_MS) keep(subject, findings);
      return findings;
    },
    async prepare(file) {
      ofFile(await loadAuditor(), file, startTask());
    },
  };
}
