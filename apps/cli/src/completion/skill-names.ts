import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { loadConfig } from "@skillyard/config";
import { createRegistry, expandHome, slugOf } from "@skillyard/core";
import { builtinPlugins, catalogFolder } from "@skillyard/preset";
import { catalogProvider, type DiskCache, folderProvider } from "@skillyard/runtime";
import type { CommonOptions } from "../define.js";

/** No shell gives any of these characters a meaning there, so a name is safe on a command line as it is. */
const PLAIN = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}+#-]{0,127}$/u;

/**
 * The slugs of the loaded skills, or of the catalog's. No runtime is opened: that would import the config's plugins,
 * and pressing Tab must execute nothing, even in a trusted workspace.
 */
export async function skillNames(which: "loaded" | "catalog", options: CommonOptions): Promise<string[]> {
  const config = await loadConfig({ configFile: options.config });
  if (!config.skills.enabled) return [];
  const skillsDirs = options.skillsDir.map((dir) => resolve(expandHome(dir, config.home)));
  const shared = { coreDir: join(catalogFolder(), "core"), cache: diskCache() };
  const provider =
    which === "loaded"
      ? folderProvider({ ...shared, skillsDirs, user: options.user })
      : catalogProvider(join(catalogFolder(), "skills"), shared);
  const { skills } = await provider.scan({ config, registry: createRegistry(await builtinPlugins()) });
  const slugs = new Set(skills.map((skill) => slugOf(skill.manifest.name)));
  return [...slugs].filter((slug) => PLAIN.test(slug)).sort();
}

/** Every build and install writes this file anew, so its times tell versions apart. */
function diskCache(): DiskCache | undefined {
  if (!/^(?:0|false|)$/.test(process.env.SKILLYARD_NO_CACHE ?? "")) return undefined;
  const { mtimeMs, ctimeMs } = statSync(fileURLToPath(import.meta.url));
  return { code: JSON.stringify([import.meta.url, process.versions.v8, mtimeMs, ctimeMs]) };
}
