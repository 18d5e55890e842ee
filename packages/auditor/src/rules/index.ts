import type { AuditRule } from "@skillyard/core";
import { ATTACK_RULES } from "./attack/index.js";
import { CONCEALMENT_RULES } from "./concealment/index.js";
import { CONTENT_RULES } from "./content/index.js";
import { DANGER_RULES } from "./danger/index.js";

/** All built-in rules. */
export const BUILT_IN_RULES: readonly AuditRule[] = [
  ...CONTENT_RULES,
  ...ATTACK_RULES,
  ...CONCEALMENT_RULES,
  ...DANGER_RULES,
];
