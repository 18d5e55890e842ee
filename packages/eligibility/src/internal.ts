// For Skillyard's own packages. Nothing here is public.
export { statedRequirements } from "./eligibility.js";
