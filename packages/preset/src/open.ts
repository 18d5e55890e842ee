import { join, resolve } from "node:path";
import { type Config, type ConfigDocument, loadConfig, resolveConfig } from "@skillyard/config";
import { expandHome } from "@skillyard/core";
import { catalogProvider, createRuntime, folderProvider, type Runtime, type RuntimeOptions } from "@skillyard/runtime";
import { builtinPlugins, heavyPlugins, LIGHT_PLUGINS } from "./builtin-plugins.js";
import { catalogFolder } from "./catalog.js";
import { configuredPlugins } from "./config-plugins.js";
import { diskCacheFor } from "./disk-cache.js";

/** Where and how to open Skillyard. Everything has a default. */
export interface OpenOptions
  extends Pick<RuntimeOptions, "plugins" | "native" | "host" | "audience" | "onWarning" | "onFlagged" | "onProgress"> {
  /** Where to look for the workspace, and what relative paths start from. */
  cwd?: string | undefined;
  home?: string | undefined;
  /** Where `SKILLYARD_HOME` and `SKILLYARD_NO_CACHE` are read from. */
  env?: Record<string, string | undefined> | undefined;
  /** A config file to read in place of the workspace's. */
  configFile?: string | undefined;
  /** A config object to use in place of all files. */
  config?: ConfigDocument | undefined;
  /** Loads these folders and no others; the later wins a name. */
  skillsDirs?: readonly string[] | undefined;
  /** Whose personal tier to load; the login name by default. */
  user?: string | undefined;
  /** A catalog of one's own, with `core/` and `skills/`. */
  catalogDir?: string | undefined;
  /** False to neither read nor write the cache on disk, as `SKILLYARD_NO_CACHE=1` does. */
  cache?: boolean | undefined;
  /** For how many seconds this many new skills may be audited during a scan, on several cores. The others are audited when first asked for. */
  auditAheadSeconds?: ((count: number) => number) | undefined;
}

/** A ready runtime: the user's config, all tiers, the bundled skills, and the built-in, configured and given plugins. */
export async function openSkillyard(options: OpenOptions = {}): Promise<Runtime> {
  const { cwd = process.cwd(), home, env, configFile, user, catalogDir = catalogFolder() } = options;
  const readConfig = (): Promise<Config> =>
    options.config ? resolveConfig(options.config, { cwd, home, env }) : loadConfig({ cwd, home, env, configFile });

  const config = await readConfig();
  const unused = [config];
  const skillsDirs = options.skillsDirs?.map((dir) => resolve(cwd, expandHome(dir, config.home)));
  const coreDir = join(catalogDir, "core");
  const added = [
    ...(await configuredPlugins(config.plugins)),
    ...(options.plugins ?? []).map((plugin) => ({ plugin })),
  ];
  const plugins = added.map(({ plugin }) => plugin);
  const isCached = options.cache ?? /^(?:0|false|)$/.test((env ?? process.env).SKILLYARD_NO_CACHE ?? "");
  const cache = isCached ? diskCacheFor(added) : undefined;
  // A plugin's functions cannot be handed to another thread.
  const auditAheadSeconds = plugins.some(({ auditRules }) => auditRules?.length)
    ? undefined
    : options.auditAheadSeconds;
  // An id that clashes with a built-in one must fail now, and not at the first audit.
  const mayClash = plugins.some(({ auditRules, sources }) => auditRules?.length || sources?.length);
  return createRuntime({
    config: async () => unused.pop() ?? readConfig(),
    plugins: [...(mayClash ? await builtinPlugins() : LIGHT_PLUGINS), ...plugins],
    lazyPlugins: mayClash ? undefined : heavyPlugins,
    providers: [folderProvider({ skillsDirs, user, coreDir, cache, auditAheadSeconds })],
    catalog: catalogProvider(join(catalogDir, "skills"), { coreDir, cache }),
    cwd,
    native: options.native,
    host: options.host,
    audience: options.audience,
    onWarning: options.onWarning,
    onFlagged: options.onFlagged,
    onProgress: options.onProgress,
  });
}
