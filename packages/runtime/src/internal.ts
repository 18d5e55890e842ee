// For Skillyard's own packages. Nothing here is public.
export { threadedFolderProvider } from "./store/folder-provider.js";
