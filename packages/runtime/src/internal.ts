// For Skillyard's own packages. Nothing here is public.

export { statusOf } from "./judge/assess.js";
export { executablesOf } from "./review/grants.js";
export { hidingTier } from "./snapshot/precedence.js";
export { threadedFolderProvider } from "./store/folder-provider.js";
