import { type Diagnostic, didYouMean } from "@skillyard/core";
import type { ScanContext } from "../model/provider.js";

/** Why there are no skills. */
export const SKILLS_DISABLED = {
  code: "skills-disabled",
  severity: "warning",
  message: "No skills are loaded, because skills.enabled is false.",
  fix: "Set skills.enabled to true in the config, or remove it.",
} satisfies Diagnostic;

const NO_AUDIT_RULES: Diagnostic = {
  code: "no-audit-rules",
  severity: "warning",
  message: "No plugin supplies audit rules, so the text of skills is not checked.",
  fix: "Pass auditorPlugin from @skillyard/auditor among the plugins, or use openSkillyard().",
};

/** What is wrong with the config and the plugins taken together. */
export function setupDiagnostics({ config, registry }: ScanContext): Diagnostic[] {
  if (!config.skills.enabled) return [SKILLS_DISABLED];
  const ids = registry.auditRules.map(({ id }) => id);
  if (ids.length === 0) return [NO_AUDIT_RULES];
  return Object.keys(config.audit.rules)
    .filter((id) => !ids.includes(id))
    .map((id) => ({
      code: "unknown-rule",
      severity: "warning",
      message: `The config sets audit.rules.${id}, but no rule with that id can be changed.`,
      fix: didYouMean(id, ids) ?? "Remove it, or load the plugin that supplies the rule.",
    }));
}
