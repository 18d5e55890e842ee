export type { Auditor, AuditorOptions } from "./auditor.js";
export { auditorPlugin, createAuditor, createPolicyAuditor } from "./built-in.js";
export { ENGINE_RULES } from "./engine-rules.js";
export { type Excerpt, excerptsOf } from "./excerpt.js";
export type { AuditPolicy } from "./policy.js";
export { type SarifInput, toSarif } from "./sarif.js";
export { maskSecrets } from "./secrets.js";
export { securityWarning } from "./security-warning.js";
