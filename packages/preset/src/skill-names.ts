import { loadConfig } from "@skillyard/config";
import { createRegistry } from "@skillyard/core";
import { builtinPlugins } from "./builtin-plugins.js";
import { type OpenOptions, providersFor } from "./open.js";

/** The names of the loaded skills, or of the catalog's. It imports none of the config's plugins, so it executes nothing. */
export async function skillNames(
  which: "loaded" | "catalog",
  options: Pick<OpenOptions, "configFile" | "skillsDirs" | "user">,
): Promise<string[]> {
  const config = await loadConfig(options);
  if (!config.skills.enabled) return [];
  const registry = createRegistry(await builtinPlugins());
  const { skills } = await providersFor(options, config, [])[which].scan({ config, registry });
  return skills.map(({ manifest }) => manifest.name);
}
