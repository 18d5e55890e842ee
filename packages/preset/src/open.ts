import { join, resolve } from "node:path";
import { type Config, type ConfigDocument, loadConfig, resolveConfig } from "@skillyard/config";
import { expandHome } from "@skillyard/core";
import {
  type AuditLimit,
  type CatalogProvider,
  catalogProvider,
  createRuntime,
  type Runtime,
  type RuntimeOptions,
  type SkillProvider,
} from "@skillyard/runtime";
import { threadedFolderProvider } from "@skillyard/runtime/internal";
import { builtinPlugins } from "./builtin-plugins.js";
import { catalogFolder } from "./catalog.js";
import { type AddedPlugin, configuredPlugins } from "./config-plugins.js";
import { diskCacheFor } from "./disk-cache.js";

/** Where and how to open Skillyard. Everything has a default. */
export interface OpenOptions
  extends Pick<RuntimeOptions, "plugins" | "native" | "host" | "audience" | "onWarning" | "onFlagged" | "onProgress"> {
  /** Where to look for the workspace, and what relative paths start from. */
  cwd?: string | undefined;
  home?: string | undefined;
  /** Where `SKILLYARD_HOME`, `SKILLYARD_NO_CACHE` and the variables that move agents' folders are read from. */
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
  /** How long the rules may run in all, for a runtime that answers one prompt. */
  auditLimit?: AuditLimit | undefined;
}

/** A ready runtime: the user's config, all tiers, the bundled skills, and the built-in, configured and given plugins. */
export async function openSkillyard(options: OpenOptions = {}): Promise<Runtime> {
  const { cwd = process.cwd(), home, env, configFile } = options;
  const readConfig = (): Promise<Config> =>
    options.config ? resolveConfig(options.config, { cwd, home, env }) : loadConfig({ cwd, home, env, configFile });

  const config = await readConfig();
  const unused = [config];
  const added = [
    ...(await configuredPlugins(config.plugins)),
    ...(options.plugins ?? []).map((plugin) => ({ plugin })),
  ];
  const plugins = added.map(({ plugin }) => plugin);
  const { loaded, catalog } = providersFor(options, config, added);
  return createRuntime({
    config: async () => unused.pop() ?? readConfig(),
    plugins: [...(await builtinPlugins()), ...plugins],
    providers: [loaded],
    catalog,
    cwd,
    native: options.native,
    host: options.host,
    audience: options.audience,
    onWarning: options.onWarning,
    onFlagged: options.onFlagged,
    onProgress: options.onProgress,
  });
}

/** The providers of the loaded skills and of the catalog, with the cache that suits these added plugins. */
export function providersFor(
  options: OpenOptions,
  { home }: Config,
  added: readonly AddedPlugin[],
): { loaded: SkillProvider; catalog: CatalogProvider } {
  const { cwd = process.cwd(), env = process.env, user, catalogDir = catalogFolder() } = options;
  const skillsDirs = options.skillsDirs?.map((dir) => resolve(cwd, expandHome(dir, home)));
  const coreDir = join(catalogDir, "core");
  const isCached = options.cache ?? /^(?:0|false|)$/.test(env.SKILLYARD_NO_CACHE ?? "");
  const cache = isCached ? diskCacheFor(added) : undefined;
  const auditing = {
    secondsFor: options.auditAheadSeconds,
    ruleModules: ruleModulesOf(added),
    limit: options.auditLimit,
  };
  return {
    loaded: threadedFolderProvider({ skillsDirs, user, coreDir, cache }, auditing),
    catalog: catalogProvider(join(catalogDir, "skills"), { coreDir, cache }),
  };
}

/** A thread imports a plugin for itself, since functions cannot be handed to it. One that was passed as an object has no URL. */
function ruleModulesOf(added: readonly AddedPlugin[]): string[] | undefined {
  const urls = added.filter(({ plugin }) => plugin.auditRules?.length).map(({ url }) => url);
  return urls.every((url) => url !== undefined) ? urls : undefined;
}
