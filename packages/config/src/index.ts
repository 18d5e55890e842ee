export { allowSkill } from "./allow.js";
export type { AcceptedFinding, RuleSetting } from "./audit.js";
export type { Config, ConfigDocument, PluginReference, SkillEntry, Workspace } from "./config.js";
export { editJsonFile, type JsonEdit } from "./edit.js";
export { type ConfigOptions, loadConfig, resolveConfig } from "./load.js";
export { withLock } from "./lock.js";
export { describeTrust, revokeTrust, type TrustDescription, trustWorkspace } from "./trust.js";
export { type Sighting, whitelistStore } from "./whitelist-store.js";

/** The JSON Schema (draft 7) of a config file, for editors. */
export async function configJsonSchema(): Promise<Record<string, unknown>> {
  // Loaded late, so that a start without any config never loads zod.
  return (await import("./json-schema.js")).buildJsonSchema();
}
