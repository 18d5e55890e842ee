import { API_VERSION, type EmbeddingSettings, type Plugin } from "@skillyard/core";
import type { Embedder, OpenContext } from "./embedder.js";
import { createRanker } from "./ranker.js";

/** Settings that take the place of the config's `resolver.embeddings`. */
export interface EmbeddingsOptions extends EmbeddingSettings {
  /** A model of your own, in place of a local one or an endpoint. */
  embedder?: Embedder | undefined;
}

/** Makes the plugin. Without options, it reads the config's `resolver.embeddings`. */
export function createEmbeddingsPlugin(options?: EmbeddingsOptions): Plugin {
  const open = async (settings: EmbeddingSettings, context: OpenContext): Promise<Embedder> => {
    if (options?.embedder) return options.embedder;
    if (settings.baseUrl === undefined) return (await import("./local-model.js")).openLocalModel(settings, context);
    return (await import("./endpoint.js")).openEndpoint({ ...settings, baseUrl: settings.baseUrl }, context.env);
  };
  return {
    name: "embeddings",
    apiVersion: API_VERSION,
    settingsKey: "resolver.embeddings",
    rankers: [createRanker(open, options)],
  };
}

/** The plugin as a config names it. */
export const embeddingsPlugin: Plugin = createEmbeddingsPlugin();
