export { isUnencrypted, serverAddress } from "./address.js";
export { encodeFile } from "./encode-file.js";
export { type LoginSecret, type LogoutReport, logIn, loginMethods, logOut } from "./login.js";
export { type PublishOptions, type PublishReport, publishSkill } from "./publish.js";
export type { SyncChange } from "./sync/changes.js";
export type { LocalWork } from "./sync/retired.js";
export { type SyncOptions, type SyncReport, syncSkills } from "./sync/sync.js";
