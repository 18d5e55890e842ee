import { codeOf, type Finding, type SkillFile, sha256 } from "@skillyard/core";

/** The code of the error for an audit that ran out of time. */
export const AUDIT_UNFINISHED = "audit-unfinished";

/** A bound on a short-lived runtime's audits. Past it `resolve` skips the skill, and other calls throw `audit-unfinished`. */
export interface AuditLimit {
  /** For all its audits together. */
  seconds: number;
  /** Hears that audits were left which a runtime without a limit could finish into the cache. */
  onUnfinished(): void;
}

/** Where the results for single files go, and how long rules may run. */
export interface AuditSetup {
  /** `key` names the rules and the policy. Without this, results stay in memory. */
  disk?: { stateDir: string; code: string; key: unknown } | undefined;
  limit?: AuditLimit | undefined;
  /** Hears each result, for a thread to pass on. */
  onKept?: ((key: string, value: string) => void) | undefined;
}

/** A file with its SHA-256. */
export interface HashedFile {
  readonly path: string;
  readonly hash: string;
  readonly file: SkillFile;
}

/** Gives a file its hash. */
export function hashed(file: SkillFile): HashedFile {
  return { path: file.path, hash: sha256(file.bytes), file };
}

/** A rule that failed, or a file that could not be read, may pass with no change to the skill. */
export function isConclusive(findings: readonly Finding[]): boolean {
  return !findings.some(({ rule }) => rule === "rule_error" || rule === "unreadable_file");
}

/** Throws any error but that of an audit that ran out of time. */
export function unlessUnfinished(error: unknown): undefined {
  if (codeOf(error) !== AUDIT_UNFINISHED) throw error;
}
