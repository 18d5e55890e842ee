// For Skillyard's own packages. Nothing here is public.
export { liesInside } from "./disk/files.js";
export { isLocked, withLockWithin } from "./disk/lock.js";
export { valueAt } from "./json/document.js";
export { assertAddable, publishersFile } from "./trust/publishers.js";
export { type Sighting, whitelistStore } from "./whitelist/whitelist-store.js";
