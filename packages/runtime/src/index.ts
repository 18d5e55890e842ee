export type { Confidence } from "@skillyard/resolver";
export type { ChoiceReport } from "./agents/choose.js";
export type { Exposure, ExposureQuery } from "./agents/exposure.js";
export type { Standing } from "./authoring/standing.js";
export type { TestReport, TriggerResult } from "./authoring/test.js";
export type { WhyReport } from "./authoring/why.js";
export { createRuntime, type RuntimeOptions } from "./create-runtime.js";
export type { LogoutReport } from "./execute/credentials.js";
export type { RunOptions } from "./execute/run.js";
export type { ToolsReport } from "./execute/toolbox.js";
export type { Allowed } from "./install/allow.js";
export type { DependencyReport, DependencyResult } from "./install/dependencies.js";
export { discover } from "./install/discover.js";
export type { EnvironmentPlan, EnvironmentResult, PackageChanges } from "./install/environments.js";
export type { Installs, InstallsOptions } from "./install/installs.js";
export { type ExecutionContext, mayExecute, mayServe, type Verdict } from "./judge/gate.js";
export type { Audited, CheckedSignature } from "./model/audited.js";
export {
  type AgentFolder,
  type CatalogProvider,
  type OpenedSkill,
  type ProvidedSkill,
  type SkillProvider,
  TIERS,
  type Tier,
  type Vouched,
  type WatchTargets,
} from "./model/provider.js";
export type { Audience, SkillRecord, Status } from "./model/record.js";
export type { ImportsReport } from "./packages/missing-imports.js";
export type { AgentFacts } from "./reports/agents.js";
export type { AuditedSkill, AuditOptions, AuditReport } from "./reports/audit.js";
export type { ReportOptions, SkillHeading, StatedRequirements } from "./reports/heading.js";
export type { CheckReport, InfoReport, InstallOption } from "./reports/info.js";
export { FILTERS, type ListedSkill, type ListOptions, type ListReport, type Summary } from "./reports/list.js";
export type { SearchOptions, SearchReport, SearchResult, SourceReport } from "./reports/search.js";
export type { FlagSummary, StatusReport } from "./reports/status.js";
export type { MatchOptions } from "./resolve/candidates.js";
export type { ContextOptions, RequestContext } from "./resolve/context.js";
export type { PromptOptions, PromptReport } from "./resolve/prompt.js";
export type { Match, Ranking, Resolution, ResolveOptions } from "./resolve/resolve.js";
export { isBinary } from "./review/differences.js";
export { gatherOpinions } from "./review/opinions.js";
export type { Reviews } from "./review/reviews.js";
export type { ReloadReport, Runtime } from "./runtime.js";
export type { ServedFile, ServedSkill } from "./serve/serve.js";
export type { AuditLimit } from "./store/audit-setup.js";
export type { DiskCache } from "./store/cache/slots.js";
export { catalogProvider, folderProvider, type ProviderOptions } from "./store/folder-provider.js";
export type { FolderOptions } from "./store/roots.js";
export { type SyncedSet, type SyncedSkill, type SyncedStore, syncedStore } from "./store/synced.js";
export type { ToolAnswer } from "./tools/agent/answer.js";
export type { AgentTool, AgentToolsOptions } from "./tools/agent/definitions.js";
export type { ToolOutline } from "./tools/tool-outline.js";
export type { ToolMatches } from "./tools/tool-search.js";
