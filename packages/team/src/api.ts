export { isSecretsFile } from "@skillyard/core/internal";
export { Analysis } from "./api/analysis.js";
export { Failure, type Page, Paging, pageOf } from "./api/envelopes.js";
export { DoubledName, Home, HomeItem } from "./api/home.js";
export { LogEntry } from "./api/log.js";
export {
  DeviceLogin,
  Login,
  LoginMethods,
  NewToken,
  ROLES,
  type Role,
  SCOPES,
  type Scope,
  Settings,
  Token,
  User,
} from "./api/people.js";
export { BatchHeader, BatchRequest, PublishedSkill } from "./api/published.js";
export { Resolution } from "./api/resolution.js";
export { ReviewDetail, ReviewSummary } from "./api/reviews.js";
export { secretsRefusal } from "./api/secrets-refusal.js";
export {
  ACTIONS,
  Diagnostic,
  FileChange,
  FileContent,
  FileText,
  Finding,
  Preview,
  PurgePlan,
  Revocation,
  Signature,
  SkillDetail,
  SkillSummary,
  Terms,
  Unserved,
  Version,
  WithdrawnSkill,
} from "./api/skills.js";
export { NewWebhook, Webhook } from "./api/webhook.js";
