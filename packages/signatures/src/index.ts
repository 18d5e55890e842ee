export { describeKey, type KeyDescription, readPublicKeys } from "./keys.js";
export { type SignOptions, signSkill } from "./sign.js";
export { type SignedFolder, type SignFolderOptions, signFolder } from "./sign-folder.js";
export { type Verification, verifySkill } from "./verify.js";
