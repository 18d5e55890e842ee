// For Skillyard's own packages. Nothing here is public.
export { askGit } from "./git.js";
