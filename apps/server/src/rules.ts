import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Config } from "@skillyard/config";
import { sha256 } from "@skillyard/core";
import { type AddedPlugin, visibleCode } from "@skillyard/preset/internal";
import { SKILL_THREAD } from "./threads/programs.js";

/** All that an audit depends on besides the content, as data that a thread can be sent. */
export interface Rules extends Pick<Config, "audit" | "publishers"> {
  /** Differs whenever the same content could get another result. It is the same on replicas that are alike. */
  key: string;
  /** The configured plugins that have a say, each with the hash of its file. */
  modules: { url: string; hash: string }[];
}

/** The hash of a module's file. */
export function hashOfModule(url: string | URL): string {
  return sha256(readFileSync(new URL(url)));
}

/** The rules of a server. A plugin's code can depend on anything, so without a `cacheKey` results last until a restart. */
export function rulesOf({ audit, publishers }: Config, configured: readonly AddedPlugin[]): Rules {
  const involved = configured.filter(
    ({ plugin }) => plugin.auditRules?.length || plugin.formats?.length || plugin.interpreters?.length,
  );
  const modules = involved.flatMap(({ url }) => (url ? { url, hash: hashOfModule(url) } : []));
  const plugins = involved.map(({ plugin }) => [plugin.name, plugin.cacheKey ?? randomUUID(), visibleCode(plugin)]);
  // The program names its chunks by their hashes, so it changes with any code that it runs.
  const code = [hashOfModule(SKILL_THREAD), process.versions.unicode, modules.map(({ hash }) => hash)];
  return { key: sha256(JSON.stringify([code, plugins, audit, publishers])), modules, audit, publishers };
}
