import type { Diagnostic } from "@skillyard/core";
import { emptyMap, mergeInto } from "../json/document.js";
import type { Layer } from "../layers/layer.js";
import { warnOfUnknownKeys } from "../layers/unknown-keys.js";
import { type Context, childOf, type Notes, rootOf, type Written } from "../layers/written.js";
import { readSettings, type Settings } from "./settings.js";

/** The outcome of merging. */
export interface Merged extends Notes {
  settings: Settings;
  document: Record<string, unknown>;
}

/** Checks layers and merges them, lowest first, leaving out what an untrusted workspace may not set. */
export function mergeLayers(layers: readonly Layer[], context: Context): Merged {
  const diagnostics: Diagnostic[] = layers.flatMap((layer) => layer.diagnostics);
  const notes: Notes = { diagnostics, guarded: [], ignored: [], untrustedPaths: [], pluginFiles: [] };
  const roots = layers.map((layer) => rootOf(layer, context, notes));
  const known: string[] = [];

  const settings = readSettings({
    at(...keys) {
      known.push(...keys);
      return () => roots.flatMap((root) => keys.flatMap((key) => descend(root, key.split(".")) ?? []));
    },
    tolerate: (...keys) => known.push(...keys),
  });

  const document = emptyMap();
  for (const root of roots) {
    warnOfUnknownKeys(root, known);
    const ignored = new Set(
      notes.ignored.filter(({ layer }) => layer === root.layer).map(({ path }) => path.join("\0")),
    );
    mergeInto(document, root.layer.document, (path) => ignored.size > 0 && ignored.has(path.join("\0")));
  }
  return { ...notes, settings, document };
}

function descend(written: Written | undefined, [key, ...rest]: string[]): Written | undefined {
  return written === undefined || key === undefined ? written : descend(childOf(written, key), rest);
}
