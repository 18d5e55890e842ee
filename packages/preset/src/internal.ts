// For Skillyard's own packages. Nothing here is public.

export { type AddedPlugin, configuredPlugins } from "./config-plugins.js";
export { visibleCode } from "./disk-cache.js";
export { skillNames } from "./skill-names.js";
