// For Skillyard's own packages. Nothing here is public.
export type { Agent, ConnectableAgent, HookContract, SettingsPaths, Shell } from "./agents/agent.js";
export { agentVariablesIn, userPathOf, userSettingsOf } from "./agents/folders.js";
export { CONNECTABLE_AGENTS, LINKABLE_AGENTS, requireAgent } from "./agents/lookup.js";
export { AGENTS, SHARED } from "./agents/table.js";
