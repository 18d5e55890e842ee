import type { PluginReference } from "@skillyard/config";
import { assertPlugin, isRecord, type Plugin } from "@skillyard/core";
import { moduleIdentity } from "./code-identity.js";

/** A plugin that is not built in. */
export interface AddedPlugin {
  plugin: Plugin;
  /** Its module's URL and identity, if it was imported here. */
  url?: string;
  module?: string;
}

/** Imports the plugins that a config names. One that fails is an error, since its rules would be missed. */
export async function importPlugins(references: readonly PluginReference[]): Promise<Plugin[]> {
  return (await configuredPlugins(references)).map(({ plugin }) => plugin);
}

/** The same, each with the identity of its module. */
export async function configuredPlugins(references: readonly PluginReference[]): Promise<AddedPlugin[]> {
  const added = new Map<Plugin, AddedPlugin>();
  for (const reference of references) {
    const { importModule, locateModule } = await import("./import-plugin.js");
    const url = await locateModule(reference);
    const module = moduleIdentity(url);
    const exported = await importModule(url, reference);
    const plugin = isRecord(exported) ? exported.default : undefined;
    assertPlugin(plugin, `The default export of ${reference.specifier}`);
    added.set(plugin, { plugin, url, module });
  }
  return [...added.values()];
}
