// For Skillyard's own packages. Nothing here is public.
export { skillNames } from "./skill-names.js";
