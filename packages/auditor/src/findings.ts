import {
  type AuditProfile,
  type AuditRule,
  type ContentProblem,
  type Finding,
  isRecord,
  messageOf,
  type RuleMatch,
  SEVERITIES,
  type Severity,
} from "@skillyard/core";
import { PROBLEM_RULES, RULE_ERROR } from "./engine-rules.js";

/** More than any file within the size limits gives cause for, so that only a rule that never ends reaches it. */
const MATCHES_PER_CALL = 1_000_000;

/** The finding for something in a skill's folder that the audit cannot see. */
export function problemFinding({ kind, path, message, target }: ContentProblem): Finding {
  const match = { line: 1, match: target ?? path, message };
  return complete(PROBLEM_RULES[kind], "strict", path, match);
}

/** The finding for a file whose text could not be made out. */
export function unreadableFinding(path: string, error: unknown): Finding {
  return problemFinding({ kind: "unreadable", path, message: `${path} cannot be read: ${describe(error)}` });
}

/** Runs one check and completes its matches. A check that fails keeps what it found, and adds a flagging finding. */
export function findingsOf(rule: AuditRule, profile: AuditProfile, file: string, check: () => unknown): Finding[] {
  const findings: Finding[] = [];
  try {
    for (const match of asIterable(check())) {
      assertMatch(match, file === ".");
      if (findings.length === MATCHES_PER_CALL) throw new Error(`it gave more than ${MATCHES_PER_CALL} matches`);
      findings.push(complete(rule, profile, file === "." ? (match.file ?? file) : file, match));
    }
  } catch (error) {
    const message = `The rule "${rule.id}" failed on ${file === "." ? "the skill" : file}: ${describe(error)}`;
    findings.push(complete(RULE_ERROR, profile, file, { line: 1, match: rule.id, message }));
  }
  return findings;
}

function asIterable(result: unknown): Iterable<unknown> {
  if (result instanceof Promise) {
    // Left alone, its rejection would end the process.
    result.catch(() => undefined);
    throw new Error("it returned a promise, but rules are synchronous");
  }
  if (isIterable(result)) return result;
  throw new Error("it did not return a list of matches");
}

function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

function assertMatch(value: unknown, needsFile: boolean): asserts value is RuleMatch & { file?: string } {
  const lack = isRecord(value) ? lackOf(value, needsFile) : "a line and a match";
  if (lack) throw new Error(`each match needs ${lack}`);
}

function lackOf(match: Record<string, unknown>, needsFile: boolean): string | undefined {
  const { line, column = 1, message = "", consequence = "", severity = "info", flags = true, harmless = false } = match;
  if (!isPosition(line) || !isPosition(column)) return "a line and column that count from 1";
  if (typeof match.match !== "string" || typeof message !== "string") return "text for its match and message";
  if (typeof consequence !== "string") return "text for its consequence";
  if (!SEVERITIES.some((known) => known === severity)) return `a severity among ${SEVERITIES.join(", ")}`;
  if (typeof flags !== "boolean" || typeof harmless !== "boolean") return "true or false for flags and harmless";
  return needsFile && typeof match.file !== "string" ? "a file" : undefined;
}

function isPosition(value: unknown): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= 1;
}

function describe(error: unknown): string {
  try {
    return messageOf(error);
  } catch {
    return "it threw a value that is not an error";
  }
}

/** `info` tells a reader that nothing needs doing, so a finding that disables its skill is at least a `warn`. */
export function shownSeverity(severity: Severity, flags: boolean): Severity {
  return flags && severity === "info" ? "warn" : severity;
}

function complete(rule: AuditRule, profile: AuditProfile, file: string, match: RuleMatch): Finding {
  const excused = match.harmless === true && profile === "balanced";
  const flags = !excused && (match.flags ?? rule.flags ?? true);
  const consequence = excused ? undefined : (match.consequence ?? rule.consequence);
  return {
    rule: rule.id,
    severity: excused ? "info" : shownSeverity(match.severity ?? rule.severity, flags),
    flags,
    file,
    line: match.line,
    column: match.column ?? 1,
    match: match.match,
    message: match.message ?? rule.description,
    ...(consequence && { consequence }),
  };
}
