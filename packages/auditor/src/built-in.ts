import { API_VERSION, type AuditRule, type Plugin } from "@skillyard/core";
import { type Auditor, type AuditorOptions, createEngine } from "./auditor.js";
import { type AuditPolicy, createPolicyEngine } from "./policy.js";
import { BUILT_IN_RULES } from "./rules/index.js";

/** All built-in audit rules, as a plugin. */
export const auditorPlugin: Plugin & { readonly auditRules: readonly AuditRule[] } = {
  name: "@skillyard/auditor",
  apiVersion: API_VERSION,
  auditRules: BUILT_IN_RULES,
};

/** Makes an auditor, by default with the built-in rules. */
export function createAuditor({ rules = BUILT_IN_RULES, profile }: AuditorOptions = {}): Auditor {
  return createEngine(rules, profile);
}

/** Makes an auditor that follows a config's policy, by default with the built-in rules. */
export function createPolicyAuditor(policy: AuditPolicy, rules: readonly AuditRule[] = BUILT_IN_RULES): Auditor {
  return createPolicyEngine(policy, rules);
}
