// For Skillyard's own packages. Nothing here is public.

export { lockAcceptance } from "./apply/accept.js";
export { backUp } from "./apply/backup.js";
export { carryExtras, wouldLoseExtras } from "./apply/extras.js";
export { configuredRegistry } from "./sources/clawhub/names.js";
