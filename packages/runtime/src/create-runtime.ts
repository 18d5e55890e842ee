import { type Config, type ConfigDocument, resolveConfig } from "@skillyard/config";
import { createRegistry, type Host, type Plugin, type RankProgress } from "@skillyard/core";
import { createHost } from "@skillyard/eligibility";
import type { NativeRegistry } from "@skillyard/loader";
import { runtimeOf } from "./facade.js";
import type { CatalogProvider, SkillProvider } from "./model/provider.js";
import type { Audience } from "./model/record.js";
import { loadSnapshot, type Setup } from "./pipeline.js";
import { UNKNOWN_HOST } from "./remote.js";
import type { Runtime } from "./runtime.js";
import { createSession } from "./snapshot/session.js";
import type { Snapshot } from "./snapshot/snapshot.js";
import { folderProvider } from "./store/folder-provider.js";
import { createIndexer } from "./store/index/indexer.js";

/** What a runtime is made from. */
export interface RuntimeOptions {
  /** A plain config object, the result of `loadConfig`, or a function that is asked again at every reload. */
  config?: ConfigDocument | Config | (() => Promise<Config>);
  /** All of its plugins: the runtime adds none, not even the audit rules. */
  plugins?: readonly Plugin[];
  /** Where skills come from; by default the folders that the config lays out. */
  providers?: readonly SkillProvider[];
  /** Skills that can be looked up and installed, and are not loaded. */
  catalog?: CatalogProvider;
  /** What relative paths start from, and where scripts run. */
  cwd?: string;
  /** The machine to check requirements against; by default this one, looked at anew at every reload. */
  host?: Host;
  /** The program's own skills. They run without a review, and win over a folder's other formats. */
  native?: NativeRegistry;
  /**
   * For agents on other machines: requirements are passed on and not checked, guidance names no folder, and nothing
   * is installed or executed.
   */
  remote?: boolean;
  /** Who reads the fixes; `agent` by default. */
  audience?: Audience;
  /** Hears each warning once. */
  onWarning?(message: string): void;
  /** Hears the security warnings of flagged skills, in place of `onWarning`. They quote the skill, so keep them from agents. */
  onFlagged?(warning: string): void;
  /** Hears how far a ranker has come with a long task, in every call that has no `onProgress` of its own. */
  onProgress?: ((progress: RankProgress) => void) | undefined;
}

/** Makes a runtime. For one with all built-in plugins and the bundled skills, use `openSkillyard`. */
export function createRuntime(options: RuntimeOptions = {}): Runtime {
  const { plugins = [], providers = [folderProvider()], catalog, audience = "agent", remote = false } = options;
  const setup: Setup = {
    registry: createRegistry(plugins),
    providers,
    catalog,
    audience,
    remote,
    native: options.native,
    indexer: createIndexer(),
    ownSightings: new Map(),
    warn: onceEach(options.onWarning),
    warnOfFlagged: onceEach(options.onFlagged ?? options.onWarning),
    onProgress: options.onProgress,
  };

  async function load(): Promise<Snapshot> {
    const config = await configOf(options.config ?? {});
    const host = remote ? UNKNOWN_HOST : (options.host ?? createHost({ home: config.home }));
    return loadSnapshot(config, host, setup);
  }

  return runtimeOf(createSession(load, { cwd: options.cwd ?? process.cwd(), catalogDir: catalog?.dir, remote }));
}

function onceEach(listener: ((message: string) => void) | undefined): (message: string) => void {
  const told = new Set<string>();
  return (message) => {
    if (!told.has(message)) listener?.(message);
    told.add(message);
  };
}

async function configOf(given: NonNullable<RuntimeOptions["config"]>): Promise<Config> {
  if (typeof given === "function") return given();
  return isLoaded(given) ? given : resolveConfig(given);
}

function isLoaded(config: ConfigDocument | Config): config is Config {
  return "stateDir" in config && "document" in config;
}
