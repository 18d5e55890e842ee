import { resolve } from "node:path";
import { type Config, type ConfigDocument, listPublishers, loadConfig, resolveConfig } from "@skillyard/config";
import { createRegistry, loadRules, type Plugin } from "@skillyard/core";
import { builtinPlugins } from "@skillyard/preset";
import { configuredPlugins } from "@skillyard/preset/internal";
import { type Rules, rulesOf } from "./rules.js";

/** Where the server's config comes from: a file, an object, or neither. */
export interface ConfigurationOptions {
  dataDir: string;
  configFile?: string | undefined;
  config?: ConfigDocument | undefined;
  /** Besides the built-in and the configured ones. What a thread needs of a plugin, it must import from a file. */
  plugins?: readonly Omit<Plugin, "auditRules" | "formats" | "interpreters">[] | undefined;
}

/** Reads the config, plugins and publishers. The data folder stands in for the home folder, so nothing of the user's is read. */
export async function configure(
  options: ConfigurationOptions,
): Promise<{ config: Config; plugins: Plugin[]; rules: Rules }> {
  const dir = resolve(options.dataDir);
  const places = { cwd: dir, home: dir, env: { ...process.env, SKILLYARD_HOME: dir } };
  const config =
    options.configFile === undefined
      ? await resolveConfig(options.config ?? {}, places)
      : await loadConfig({ ...places, configFile: resolve(options.configFile) });
  // Laptops go by what a reviewer has accepted, so here a publisher's word accepts nothing.
  const publishers = listPublishers(dir).map(({ name, keys }) => ({ name, keys }));
  const configured = await configuredPlugins(config.plugins);
  const added = configured.map(({ plugin }) => plugin);
  // A rule that cannot be loaded stops the start, and not the first audit.
  await loadRules(createRegistry(added));
  const plugins = [...(await builtinPlugins()), ...added, ...(options.plugins ?? [])];
  return { config: { ...config, publishers }, plugins, rules: rulesOf({ ...config, publishers }, configured) };
}
