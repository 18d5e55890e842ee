import type { Plugin } from "@skillyard/core";
import type { DiskCache } from "@skillyard/runtime";
import { buildIdentity } from "./code-identity.js";
import type { AddedPlugin } from "./config-plugins.js";

/**
 * What may be cached beside these added plugins. A plugin's code can depend on anything, so what it has a say in is
 * kept only if it has a `cacheKey`.
 */
export function diskCacheFor(added: readonly AddedPlugin[]): DiskCache | undefined {
  const build = buildIdentity();
  const formats = keyOf(added.filter(({ plugin }) => plugin.formats?.length));
  if (build === undefined || formats === undefined) return undefined;
  return { code: build + formats, rules: keyOf(added.filter(({ plugin }) => plugin.auditRules?.length)) };
}

function keyOf(added: readonly AddedPlugin[]): string | undefined {
  if (added.some(({ plugin }) => typeof plugin.cacheKey !== "string")) return undefined;
  return JSON.stringify(added.map(({ plugin, module }) => [plugin.name, plugin.cacheKey, module, visibleCode(plugin)]));
}

/** An author may forget to change the key, and most edits show here, in whichever file they are made. */
export function visibleCode({ auditRules = [], formats = [] }: Plugin): unknown {
  return [
    auditRules.map((rule) => Object.values(rule).map((value) => (typeof value === "function" ? String(value) : value))),
    formats.map(({ format, precedence, detect, describe }) => [format, precedence, [detect, describe].map(String)]),
  ];
}
