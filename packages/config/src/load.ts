import { join, resolve } from "node:path";
import { type Diagnostic, expandHome, isInside, isRecord, SkillyardError } from "@skillyard/core";
import { agentVariablesIn, homeFolder, NO_HOME } from "@skillyard/core/internal";
import type { Config, ConfigDocument } from "./config.js";
import { endOfLinks, isAbsent, liesInside } from "./disk/files.js";
import { keyOf } from "./json/document.js";
import { assertKnownVersion } from "./layers/format-version.js";
import { documentLayer, type Layer, readLayer } from "./layers/layer.js";
import type { Context } from "./layers/written.js";
import { mergeLayers } from "./settings/merge.js";
import { stateDirOf } from "./state-dir.js";
import { checkTrust, type TrustState } from "./trust/trust.js";
import { findWorkspace, userFiles, workspaceFiles } from "./trust/workspace.js";

/** The surroundings of a config; each defaults to that of this process. */
export interface ConfigOptions {
  cwd?: string;
  home?: string;
  env?: Readonly<Record<string, string | undefined>>;
}

type Surroundings = Required<ConfigOptions> & Pick<Config, "stateDir" | "userFile">;

const HOMELESS: Diagnostic = {
  code: "no-home",
  severity: "warning",
  message: "This user has no home folder, so there is no user config, and nothing is remembered.",
  fix: "Set HOME, or SKILLYARD_HOME, to a folder that this user can write to.",
};

/** Finds, checks and merges the user's and the workspace's config; `configFile` takes the place of the workspace's. */
export async function loadConfig(options: ConfigOptions & { configFile?: string } = {}): Promise<Config> {
  const surroundings = surroundingsOf(options);
  const dir = findWorkspace(surroundings.cwd, surroundings);
  const layers: Layer[] = [];
  for (const file of userFiles(surroundings)) if (!isAbsent(file)) layers.push(await readLayer(file, "user"));

  const trust = await checkTrust(dir, surroundings);
  if (options.configFile !== undefined) {
    layers.push(
      await readLayer(resolve(surroundings.cwd, expandHome(options.configFile, surroundings.home)), "explicit"),
    );
  } else if (trust.layers) {
    layers.push(...trust.layers);
  } else {
    for (const file of workspaceFiles(dir, surroundings)) {
      if (trust.trusted || liesInside(dir, file)) layers.push(await readLayer(file, "workspace"));
      else trust.diagnostics.push(unreadLink(file));
    }
  }
  // `--config` may name one of the user's own files, which then counts once.
  const distinct = layers.filter((layer, i) => !layers.slice(i + 1).some(({ file }) => file === layer.file));
  return assemble(distinct, dir, surroundings, trust);
}

/** Makes a config of a program's own object. No file is read, and the workspace is `cwd` and is trusted. */
export async function resolveConfig(document: ConfigDocument, options: ConfigOptions = {}): Promise<Config> {
  if (!isRecord(document)) {
    throw new SkillyardError("config-invalid", "A config document must be an object.", {
      fix: "Pass an object such as { skills: { extraDirs: [] } }, or read a file with loadConfig({ configFile }).",
    });
  }
  const surroundings = surroundingsOf(options);
  const dir = endOfLinks(surroundings.cwd) ?? surroundings.cwd;
  const layers = Object.keys(document).length > 0 ? [await documentLayer(document, dir)] : [];
  return assemble(layers, dir, surroundings, { trusted: true, lapsed: false, diagnostics: [] });
}

function surroundingsOf(options: ConfigOptions): Surroundings {
  const cwd = resolve(options.cwd ?? ".");
  const env = options.env ?? process.env;
  const home = resolve(cwd, options.home ?? (options.env?.HOME || homeFolder()));
  const stateDir = stateDirOf({ cwd, env, home });
  return { cwd, env, home, stateDir, userFile: join(stateDir, "skillyard.json") };
}

function assemble(
  layers: Layer[],
  dir: string,
  { cwd, home, env, stateDir, userFile }: Surroundings,
  trust: TrustState,
): Config {
  for (const layer of layers) assertKnownVersion(layer);
  const { trusted, lapsed } = trust;
  const context: Context = { home, env, dir, trusted };
  const merged = mergeLayers(layers, context);
  const files = layers.flatMap(({ file }) => file ?? []);
  const inFileOrder = (a: Diagnostic, b: Diagnostic): number =>
    files.indexOf(a.file ?? "") - files.indexOf(b.file ?? "") || (a.line ?? 0) - (b.line ?? 0);
  const ignored = merged.ignored.map(({ path }) => keyOf(path.filter((step) => typeof step === "string")));
  return {
    ...merged.settings,
    document: merged.document,
    workspace: {
      dir,
      trusted,
      lapsed,
      untrustedPaths: [...new Set(merged.untrustedPaths)],
      ignored: [...new Set(ignored)],
    },
    cwd,
    home,
    stateDir,
    agentVariables: agentVariablesIn(env),
    userFile,
    files,
    diagnostics: [
      ...(isInside(NO_HOME, stateDir) ? [HOMELESS] : []),
      ...trust.diagnostics,
      ...merged.diagnostics.sort(inFileOrder),
    ],
  };
}

function unreadLink(file: string): Diagnostic {
  return {
    code: "untrusted-link",
    severity: "warning",
    message: "The config is not read, because it links to a place outside the workspace, which is not trusted.",
    fix: "If you trust this workspace, run `skillyard trust`.",
    file,
  };
}
