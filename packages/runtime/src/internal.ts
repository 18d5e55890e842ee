// For Skillyard's own packages. Nothing here is public.

export { statusOf } from "./judge/assess.js";
export { type FindingGroup, groupFindings } from "./reports/finding-groups.js";
export { bodyKey } from "./resolve/context.js";
export { executablesOf, hasPrograms, keyUsesOf } from "./review/grants.js";
export { mediaTypeOf } from "./serve/media-type.js";
export { hidingTier } from "./snapshot/precedence.js";
export { isConclusive } from "./store/audit-setup.js";
export { type Audits, createAudits } from "./store/audits.js";
export { threadedFolderProvider } from "./store/folder-provider.js";
export { followTrust, stillHolds } from "./store/signatures.js";
