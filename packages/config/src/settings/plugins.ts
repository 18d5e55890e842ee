import { isAbsolute, join } from "node:path";
import { isRecord } from "@skillyard/core";
import { exists } from "../disk/files.js";
import type { Key } from "../layers/key.js";
import { admit } from "../layers/trust-classes.js";
import { absolutePath, invalid, itemsOf, parse, type Written } from "../layers/written.js";

/** A plugin to load. */
export interface PluginReference {
  /** An absolute path or a package name. */
  specifier: string;
  /** The config file, to resolve packages from. */
  from: string;
}

// No URL, `#import` or `..`: each could name local code that trust would not know to cover.
const PACKAGE = /^(?:@[\w.-]+\/)?\w[\w.-]*(?:\/\w[\w.-]*)*$/;
const PATH = /^(?:\.|~[/\\])/;
const SCRIPT = /\.[cm]?[jt]s$/;

/** Matches all that can name a plugin, on some system and with the right files. */
export const pluginPattern = (): string =>
  [PACKAGE, PATH, SCRIPT, /^(?:[A-Za-z]:)?[/\\]/].map(({ source }) => source).join("|");

/** Collects the plugins of all files, each once. A `plugins` that is a map is OpenClaw's. */
export function readPlugins(key: Key): PluginReference[] {
  const values = key({ either: [{ list: "plugin" }, "map"] });
  const plugins = new Map<string, PluginReference>();
  for (const written of values.filter(({ value }) => !isRecord(value)).flatMap(itemsOf)) {
    const { layer, notes } = written;
    const specifier = specifierOf(written);
    if (layer.origin === "workspace" && isAbsolute(specifier)) notes.pluginFiles.push(specifier);
    if (admit(written) && !plugins.has(specifier)) {
      plugins.set(specifier, { specifier, from: layer.file ?? join(layer.dir, "skillyard.json") });
    }
  }
  return [...plugins.values()];
}

function specifierOf(written: Written): string {
  const text = parse(written, "plugin");
  const path = absolutePath(written, text);
  if (isAbsolute(text) || PATH.test(text) || (SCRIPT.test(text) && exists(path))) return path;
  if (PACKAGE.test(text)) return text;
  throw invalid(written, "a path or a package name", 'Start a path with "./", as in "./plugin.mjs".');
}
