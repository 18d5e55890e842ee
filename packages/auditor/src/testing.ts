import type { AuditRule, AuditSubject, Finding, Manifest } from "@skillyard/core";
import { createAuditor } from "./built-in.js";

/** The text of a `SKILL.md`, or a skill's files by path with what matters of its manifest. */
export type RuleCase = string | { files: Record<string, string | Uint8Array>; manifest?: Partial<Manifest> };

/** What a rule must and must not report. */
export interface RuleCases {
  /** Each is reported under `balanced`, and flags the skill unless the rule says `flags: false`. */
  flags: readonly RuleCase[];
  /** None flags the skill under `balanced`; for a rule that never flags, none is reported above `info`. */
  passes: readonly RuleCase[];
  /** Each is kept as an `info` under `balanced`, and counts in full under `strict`. */
  harmless?: readonly RuleCase[];
  /** Each is reported without flagging the skill. */
  informs?: readonly RuleCase[];
}

/** The case of a skill that holds one file. */
export function file(path: string, content: string | Uint8Array): RuleCase {
  return { files: { [path]: content } };
}

/** Runs a rule on its cases through the real engine, and throws one error that lists every case that went wrong. */
export function testRule(rule: AuditRule, { flags, passes, harmless = [], informs = [] }: RuleCases): void {
  if (flags.length + informs.length === 0 || passes.length + harmless.length === 0) {
    throw new Error(`The rule "${rule.id}" needs both kinds of case: some that it reports, and some that pass.`);
  }
  const balanced = createAuditor({ rules: [rule] });
  const strict = createAuditor({ rules: [rule], profile: "strict" });
  const counts = (finding: Finding): boolean => finding.flags || (rule.flags === false && finding.severity !== "info");
  const reports = (found: Finding[]): boolean => (rule.flags === false ? found.length > 0 : found.some(counts));

  const failures: string[] = [];
  const expect = (
    cases: readonly RuleCase[],
    wish: string,
    holds: (found: Finding[], subject: AuditSubject) => boolean,
  ): void => {
    for (const example of cases) {
      const subject = subjectOf(example);
      const found = balanced.audit(subject);
      if (holds(found, subject) && found.every((finding) => finding.rule === rule.id)) continue;
      failures.push(
        `- ${JSON.stringify(example)} should ${wish}, but gave ${found.map(summarise).join("; ") || "nothing"}`,
      );
    }
  };
  expect(flags, "flag", reports);
  expect(passes, "pass", (found) => !found.some(counts));
  expect(harmless, "be harmless", (found, subject) => !found.some(counts) && reports(strict.audit(subject)));
  expect(informs, "only inform", (found) => found.length > 0 && !found.some((finding) => finding.flags));
  if (failures.length > 0)
    throw new Error([`The rule "${rule.id}" failed ${failures.length} case(s):`, ...failures].join("\n"));
}

function summarise({ severity, flags, message, match }: Finding): string {
  return `[${severity}${flags ? ", flags" : ""}] ${message} (match: ${match})`;
}

/** The skill that a case describes, for tests that look at the findings themselves. */
export function subjectOf(example: RuleCase): AuditSubject {
  const { files, manifest } = typeof example === "string" ? { files: { "SKILL.md": example }, manifest: {} } : example;
  return {
    files: Object.entries(files).map(([path, content]) => ({ path, bytes: Buffer.from(content), executable: false })),
    problems: [],
    manifest: {
      name: "example",
      description: "An example.",
      allowedTools: [],
      userInvocable: true,
      disableModelInvocation: false,
      always: false,
      envVars: [],
      os: [],
      requires: { bins: [], anyBins: [], env: [], config: [], skills: [] },
      unreadable: [],
      install: [],
      metadata: {},
      frontmatter: {},
      ...manifest,
    },
  };
}
