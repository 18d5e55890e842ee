import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { type EmbeddingSettings, messageOf, SkillyardError } from "@skillyard/core";
import { DEFAULT_MODEL, isMostlyLatin } from "./default-model.js";
import type { HubFile } from "./download.js";
import { DEFAULT_TIMEOUT_SECONDS, type Embedder, type OpenContext } from "./embedder.js";
import { locateModel, type ModelFiles } from "./model-files.js";
import { type Encoder, loadEncoder } from "./onnx.js";

/** An embedder that runs in this process. The hub is asked only for files that are missing or damaged. */
export async function openLocalModel(settings: EmbeddingSettings, context: OpenContext): Promise<Embedder> {
  const { model = DEFAULT_MODEL.name, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = settings;
  const files = locateModel(settings, context);
  const fetchFile = async (file: HubFile): Promise<void> =>
    (await import("./download.js")).download(file, { ...context, timeoutSeconds });

  for (const file of files.fromHub) if (!existsSync(file.target)) await fetchFile(file);
  const encode = await load(files).catch(async (error: unknown) => {
    const { isIntact } = await import("./download.js");
    const intact = await Promise.all(files.fromHub.map(isIntact));
    if (intact.every(Boolean)) throw error;
    for (const [index, file] of files.fromHub.entries()) if (!intact[index]) await fetchFile(file);
    return load(files);
  });

  const stats = await Promise.all([files.weights, files.tokenizer, files.tokenizerConfig].map((path) => stat(path)));
  return {
    id: JSON.stringify([files.weights, stats.map(({ size, mtimeMs }) => [size, mtimeMs])]),
    // A quantised model scales a batch as a whole, so a text's vector would depend on its neighbours.
    batchSize: 1,
    isLocal: true,
    ...(model === DEFAULT_MODEL.name && { reads: isMostlyLatin }),
    embed: (texts) => Promise.all(texts.map(encode)),
  };
}

async function load(files: ModelFiles): Promise<Encoder> {
  try {
    return await loadEncoder(files);
  } catch (cause) {
    throw new SkillyardError("model-failed", `The model cannot be loaded: ${messageOf(cause)}`, {
      fix: "A local model needs an ONNX file, tokenizer.json and tokenizer_config.json. Check model and file in resolver.embeddings, or give a baseUrl there.",
      cause,
    });
  }
}
