import { resolve } from "node:path";
import { type Config, type ConfigDocument, listPublishers, loadConfig, resolveConfig } from "@skillyard/config";
import { type AuditRule, createRegistry, loadRules, type Plugin } from "@skillyard/core";
import { builtinPlugins, importPlugins } from "@skillyard/preset";

/** Where the server's config comes from: a file, an object, or neither. */
export interface ConfigurationOptions {
  dataDir: string;
  configFile?: string | undefined;
  config?: ConfigDocument | undefined;
  /** Besides the built-in and the configured ones. */
  plugins?: readonly Plugin[] | undefined;
}

/** Reads the config, plugins and publishers. The data folder stands in for the home folder, so nothing of the user's is read. */
export async function configure(
  options: ConfigurationOptions,
): Promise<{ config: Config; plugins: Plugin[]; auditRules: AuditRule[] }> {
  const dir = resolve(options.dataDir);
  const places = { cwd: dir, home: dir, env: { ...process.env, SKILLYARD_HOME: dir } };
  const config =
    options.configFile === undefined
      ? await resolveConfig(options.config ?? {}, places)
      : await loadConfig({ ...places, configFile: resolve(options.configFile) });
  // Laptops go by what a reviewer has accepted, so here a publisher's word accepts nothing.
  const publishers = listPublishers(dir).map(({ name, keys }) => ({ name, keys }));
  const configured = await importPlugins(config.plugins);
  const plugins = [...(await builtinPlugins()), ...configured, ...(options.plugins ?? [])];
  return { config: { ...config, publishers }, plugins, auditRules: await loadRules(createRegistry(plugins)) };
}
