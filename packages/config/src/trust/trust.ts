import { basename } from "node:path";
import { type Diagnostic, isInside, SkillyardError, sha256 } from "@skillyard/core";
import type { Config } from "../config.js";
import { endOfLinks, readRegularFile } from "../disk/files.js";
import { canonicalJson, keyOf } from "../json/document.js";
import { type Layer, readLayer } from "../layers/layer.js";
import type { Written } from "../layers/written.js";
import { mergeLayers } from "../settings/merge.js";
import { trustStore } from "./trust-store.js";
import { isOwnWorkspace, workspaceFiles } from "./workspace.js";

/** What trusting a workspace would cover. */
export interface TrustDescription {
  dir: string;
  /** The settings that are not harmless, with secrets masked. */
  settings: { file: string; key: string; value: unknown }[];
  /** The local plugins that would run. */
  pluginFiles: string[];
  /** Changes when those settings or files do. */
  fingerprint: string;
}

/** Whether a workspace is trusted now. */
export interface TrustState {
  trusted: boolean;
  lapsed: boolean;
  diagnostics: Diagnostic[];
  /** The files as they were when they matched the fingerprint. Reading them again could give something else. */
  layers?: Layer[];
}

type TrustPaths = Pick<Config, "home" | "stateDir" | "userFile">;

const MAX_PLUGIN_BYTES = 64 * 1024 * 1024;

/** Reads what `skillyard trust` shows before it asks. Nothing of the workspace is run. */
export async function describeTrust(config: Config): Promise<TrustDescription> {
  return (await survey(config.workspace.dir, config)).description;
}

/** Trusts the workspace as it was described, and refuses if it has changed since. */
export async function trustWorkspace(config: Config, fingerprint: string): Promise<void> {
  const { dir, fingerprint: current } = await describeTrust(config);
  if (fingerprint !== current) {
    throw new SkillyardError("trust-changed", "The workspace's config or plugins changed after they were shown.", {
      fix: "Run `skillyard trust` again.",
    });
  }
  if (isOwnWorkspace(dir, config.home)) return;
  await trustStore(config.stateDir).update((records) => records.set(dir, { fingerprint }));
}

/** Forgets the workspace, and says whether there was any trust to forget, lapsed or not. */
export async function revokeTrust({ workspace: { dir }, home, stateDir }: Config): Promise<boolean> {
  if (isOwnWorkspace(dir, home)) {
    throw new SkillyardError("always-trusted", `${dir} is your own workspace, and is always trusted.`, {
      fix: "Move what you do not trust to another folder.",
    });
  }
  return trustStore(stateDir).read().has(dir) && trustStore(stateDir).update((records) => records.delete(dir));
}

/** Compares a workspace with what the user trusted. Whatever cannot be read counts as not trusted. */
export async function checkTrust(dir: string, paths: TrustPaths): Promise<TrustState> {
  if (isOwnWorkspace(dir, paths.home)) return { trusted: true, lapsed: false, diagnostics: [] };
  let fingerprint: string | undefined;
  try {
    fingerprint = trustStore(paths.stateDir).read().get(dir)?.fingerprint;
  } catch (error) {
    if (!(error instanceof SkillyardError)) throw error;
    const { code, fix, file } = error;
    const message = `${error.message} Meanwhile no workspace is trusted.`;
    return { trusted: false, lapsed: false, diagnostics: [{ code, severity: "warning", message, fix, file }] };
  }
  if (fingerprint === undefined) return { trusted: false, lapsed: false, diagnostics: [] };

  // A broken file is reported when it is loaded, which under `--config` it never is.
  const now = await survey(dir, paths).catch((error: unknown) => {
    if (!(error instanceof SkillyardError)) throw error;
  });
  if (now && now.description.fingerprint === fingerprint) {
    return { trusted: true, lapsed: false, diagnostics: [], layers: now.layers };
  }
  const message = `Trust in ${dir} has lapsed, because its config or a plugin has changed.`;
  const fix = "Run `skillyard trust` to review it, or `skillyard trust --revoke`.";
  return { trusted: false, lapsed: true, diagnostics: [{ code: "trust-lapsed", severity: "warning", message, fix }] };
}

async function survey(dir: string, paths: TrustPaths): Promise<{ description: TrustDescription; layers: Layer[] }> {
  const layers: Layer[] = [];
  const settings: TrustDescription["settings"] = [];
  const plugins = new Set<string>();
  const covered: unknown[] = [];

  for (const file of workspaceFiles(dir, paths)) {
    const target = endOfLinks(file) ?? file;
    const leaves = !isInside(dir, target);
    if (leaves) {
      settings.push({ file, key: "(link)", value: target });
      covered.push([basename(file), target]);
    }
    try {
      const layer = await readLayer(file, "workspace");
      const { guarded, pluginFiles } = mergeLayers([layer], { home: paths.home, env: {}, dir, trusted: true });
      layers.push(layer);
      for (const plugin of pluginFiles) plugins.add(plugin);
      for (const written of guarded) {
        settings.push({ file, key: keyOf(written.path), value: shown(written) });
        covered.push([basename(file), written.path, written.value]);
      }
    } catch (error) {
      throw leaves && error instanceof SkillyardError ? unusableLink(file) : error;
    }
  }
  for (const plugin of plugins) covered.push([plugin, hashPlugin(plugin)]);
  const fingerprint = sha256([dir, ...covered.map(canonicalJson).sort()].join("\n"));
  return { description: { dir, settings, pluginFiles: [...plugins], fingerprint }, layers };
}

/** A reference to a variable is no secret, and which of the user's variables a workspace asks for matters most. */
function shown({ secret, value, path, layer }: Written): unknown {
  if (!secret) return value;
  const reference = path.at(-1) === "apiKey" ? layer.check("apiKey", value) : undefined;
  return reference && "value" in reference && typeof reference.value !== "string" ? reference.value : "********";
}

/** A plugin that is missing may be trusted as such: trust lapses when it appears. */
function hashPlugin(file: string): string {
  try {
    return sha256(readRegularFile(file, MAX_PLUGIN_BYTES));
  } catch (error) {
    if (error instanceof SkillyardError && error.code === "config-not-found") return "missing";
    throw error;
  }
}

/** Says nothing of the target's content, which may be any file of the user's. */
function unusableLink(file: string): SkillyardError {
  return new SkillyardError(
    "untrusted-link",
    "The config links to a place outside the workspace with no valid config.",
    {
      file,
      fix: "Remove the link. If it is your own, pass it to --config to see what is wrong.",
    },
  );
}
