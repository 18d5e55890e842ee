import { type AuditRule, type AuditSubject, type Finding, type Severity, sha256 } from "@skillyard/core";
import { type Auditor, type AuditorOptions, auditorOf, createEngine } from "./auditor.js";
import { shownSeverity } from "./findings.js";

type RuleSetting = "off" | Severity | { severity?: Severity; flags?: boolean };

/** What a user's config says about the audit. Nothing in a skill can add to it. */
export interface AuditPolicy {
  profile?: AuditorOptions["profile"];
  /** By rule id. A severity of `info` also stops the rule from flagging, unless `flags` says otherwise. */
  rules?: Readonly<Record<string, RuleSetting>>;
  accept?: readonly { fingerprint: string; reason: string }[];
}

const FINGERPRINT_LENGTH = 32;

/** Makes an auditor that follows a policy, and gives each finding the fingerprint by which it can be accepted. */
export function createPolicyEngine(policy: AuditPolicy, rules: readonly AuditRule[]): Auditor {
  // Only real rules have settings: what could not be checked is never switched off.
  const settings = new Map(Object.entries(policy.rules ?? {}).filter(([id]) => rules.some((rule) => rule.id === id)));
  const reasons = new Map(policy.accept?.map(({ fingerprint, reason }) => [fingerprint, reason]));
  const auditor = createEngine(
    rules.filter(({ id }) => settings.get(id) !== "off"),
    policy.profile,
  );

  return auditorOf(auditor.auditFile, (subject, ofFiles) => {
    const fingerprintOf = fingerprinter(subject);
    return auditor.finish(subject, ofFiles).map((found) => {
      const finding = { ...adjust(found, settings.get(found.rule)), fingerprint: fingerprintOf(found) };
      const accepted = reasons.get(finding.fingerprint);
      return accepted === undefined ? finding : { ...finding, flags: false, accepted };
    });
  });
}

function adjust(finding: Finding, setting: RuleSetting | undefined): Finding {
  const isHarmless = finding.severity === "info" && !finding.flags;
  if (setting === undefined || setting === "off" || isHarmless) return finding;
  const { severity, flags } = typeof setting === "string" ? { severity: setting, flags: undefined } : setting;
  const disables = flags ?? (finding.flags && severity !== "info");
  return { ...finding, severity: shownSeverity(severity ?? finding.severity, disables), flags: disables };
}

/** A fingerprint covers the whole file, since a line means what the lines around it make it mean. */
function fingerprinter({ files }: AuditSubject): (finding: Finding) => string {
  const hashes = new Map<string, string | undefined>();
  return ({ rule, file, line, column, match }) => {
    if (!hashes.has(file)) {
      const bytes = files.find(({ path }) => path === file)?.bytes;
      hashes.set(file, bytes && sha256(bytes));
    }
    return sha256(JSON.stringify([rule, file, line, column, hashes.get(file) ?? match])).slice(0, FINGERPRINT_LENGTH);
  };
}
