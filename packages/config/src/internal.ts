// For Skillyard's own packages. Nothing here is public.

export { agentMapAt, agentValueAt, MAX_AGENT_FILE_BYTES, syntaxOf } from "./agents/agent-file.js";
export {
  type Connections,
  connectionStore,
  connectionsFile,
  type Mark,
  type SavedConnection,
  type Setting,
} from "./agents/connections.js";
export {
  type AgentPlace,
  mainWorkTreeOf,
  placeOf,
  projectFoldersOf,
  settingsFilesOf,
  settingsFolderOf,
} from "./agents/place.js";
export { type AgentPlugin, ENABLED_PLUGINS, pluginAmongSkills, pluginsOf } from "./agents/plugins.js";
export { type AgentSwitches, readSwitches, type Switched, switchFor } from "./agents/switches.js";
export { credentialStore, credentialsFolder, forgetCredentials } from "./credentials.js";
export { endOfLinks, isAbsent, liesInside, readRegularFile } from "./disk/files.js";
export { isLocked, withLockWithin } from "./disk/lock.js";
export { valueAt } from "./json/document.js";
export { ANY_AGENT, type Choice } from "./settings/choices.js";
export { chooseUse } from "./settings/choose-use.js";
export { stateDirOf } from "./state-dir.js";
export { assertMayWrite } from "./trust/links.js";
export { assertAddable, publishersFile } from "./trust/publishers.js";
export { type Sighting, whitelistStore } from "./whitelist/whitelist-store.js";
