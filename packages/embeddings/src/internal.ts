// For Skillyard's own packages. Nothing here is public.
export { FIT } from "./fit.js";
export { openLocalModel } from "./local-model.js";
