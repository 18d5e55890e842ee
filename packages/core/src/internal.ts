// For Skillyard's own packages. Nothing here is public.

export type { SplitAddress } from "./address.js";
export { isLoopback, maskAddresses, splitAddress } from "./address.js";
export type { Agent, ConnectableAgent, HookContract, SettingsPaths, Shell, Switches } from "./agents/agent.js";
export { agentVariablesIn, hasFolderOf, userPathOf, userSettingsOf, userSkillFoldersOf } from "./agents/folders.js";
export { CONNECTABLE_AGENTS, LINKABLE_AGENTS, requireAgent } from "./agents/lookup.js";
export { AGENTS, HOOK_TOOL, SHARED } from "./agents/table.js";
export { replaceFile } from "./atomic-write.js";
export { requireChoice } from "./choice.js";
export { digestOfHashes } from "./digest.js";
export { GO_SKILL_FILE, KNOWN_FORMATS } from "./formats.js";
export { LEXICAL_DEPTH, SPEC_LIMITS } from "./limits.js";
export { blankManifest } from "./manifest.js";
export { nearest } from "./names.js";
export { entriesIn, realPathOf, repositoryAround } from "./on-disk.js";
export { homeFolder, mainFileOf, NO_HOME, upwardFrom } from "./paths.js";
export { coversHost, declaredPermissions, destinationOf, readPermissions } from "./permissions.js";
export { retry, retryAfterOf } from "./retry.js";
export { isSecretsFile } from "./secrets-files.js";
export { shortened } from "./shortened.js";
export { SIGNATURE_FILE } from "./signature.js";
export { readStoredFile, type StoredFormat, storedText } from "./stored-file.js";
export { requireText } from "./text.js";
