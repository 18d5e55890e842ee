// For Skillyard's own packages. Nothing here is public.
export { windowsFaultOf } from "./entry-path.js";
