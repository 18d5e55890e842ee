export type { Use } from "./agents/agent.js";
export { writeFileAtomic } from "./atomic-write.js";
export {
  type AuditFile,
  type AuditProfile,
  type AuditRule,
  type AuditSubject,
  type Finding,
  type Language,
  type LazyAuditRule,
  type Region,
  type RuleMatch,
  SEVERITIES,
  type Severity,
  type ShellCommand,
  type ShellRedirect,
  type ShellWord,
  type Span,
  type TextMatch,
} from "./audit.js";
export { type ContentProblem, readSkillContent, type SkillContent, type SkillFile } from "./content.js";
export type { Diagnostic } from "./diagnostic.js";
export { digestOf, sha256 } from "./digest.js";
export {
  causeOf,
  codeOf,
  type ErrorDetails,
  type ErrorReport,
  messageOf,
  reportError,
  SkillyardError,
} from "./errors.js";
export type { Action, ConfinedStep, Gate, Grant } from "./execution.js";
export type { Host } from "./host.js";
export type { CommandStep, DownloadStep, InstallerKind, PlanStep } from "./installer.js";
export type { Ecosystem, Interpreter, Launch, LaunchContext, ScriptEnvironment, Shebang } from "./interpreter.js";
export { formatBytes, LIMITS } from "./limits.js";
export type { Credentials, LoginOptions, LoginReport, Question, Revocation } from "./login.js";
export type { EnvVar, InstallSpec, Manifest, Requirements } from "./manifest.js";
export { compareText, didYouMean, isIgnoredName, slugOf } from "./names.js";
export { once } from "./once.js";
export { expandHome, findSkillFile, isInside } from "./paths.js";
export type { Permissions } from "./permissions.js";
export { API_VERSION, type Contributions, type Plugin } from "./plugin.js";
export { assertPlugin } from "./plugin-check.js";
export { quoteCommand } from "./quote.js";
export type { EmbeddingSettings, RankableSkill, RankContext, Ranker, RankProgress, SkillScore } from "./ranker.js";
export { isRecord } from "./record.js";
export { createRegistry, loadRules, type Registry } from "./registry.js";
export { type AiSettings, type Opinion, type Reviewer, RISKS, type Risk } from "./reviewer.js";
export type { Publisher, Signature } from "./signature.js";
export type { FormatSummary, LoadOptions, Skill, SkillFormat, Tool } from "./skill.js";
export type { Offer, Origin, SkillSource, SourceContext, SourceHit, SourceRequest, StoredFile } from "./source.js";
export { type DecodedText, decodeText, type Encoding } from "./text.js";
