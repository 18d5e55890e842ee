import type { AuditRule, ContentProblem } from "@skillyard/core";

/** The rule under which each kind of content that the audit cannot see is reported. */
export const PROBLEM_RULES: Record<ContentProblem["kind"], AuditRule> = {
  "escaping-link": {
    id: "escaping_link",
    severity: "high",
    description: "A symbolic link leaves the skill",
    consequence: "A private file elsewhere on your machine could be read as part of the skill.",
    help: "The link could expose any file of the machine, so its target is not read. Links within the skill are fine.",
  },
  "broken-link": {
    id: "broken_link",
    severity: "warn",
    description: "A symbolic link points to nothing",
    consequence: "A file that appears there later could be used without having been audited.",
    help: "Whatever appears at the link's target later would not have been audited. Remove the link or add the file.",
  },
  unreadable: {
    id: "unreadable_file",
    severity: "high",
    description: "A file cannot be read",
    consequence: "It could hold anything, since the audit has not seen it.",
    help: "What cannot be read cannot be audited. Check the file's permissions, and that it is a regular file.",
  },
  limit: {
    id: "size_limit",
    severity: "high",
    description: "Content is too large to audit",
    consequence: "Something harmful could be in the part that the audit has not seen.",
    help: "The skill has too many files or bytes, a file holds more than 16 MB of text, a line or file holds many thousands of commands, or base64 is nested too deeply.",
  },
};

/** The rule under which another rule's failure is reported. */
export const RULE_ERROR: AuditRule = {
  id: "rule_error",
  severity: "high",
  description: "A rule failed",
  consequence: "What that rule looks for could be in the skill, unnoticed.",
  help: "A rule threw, or returned something other than matches. The message names it; fix the rule or switch it off.",
};

/** The findings that the engine itself reports, described as rules without a check. All of them flag. */
export const ENGINE_RULES: readonly AuditRule[] = [...Object.values(PROBLEM_RULES), RULE_ERROR];
