import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { type EmbeddingSettings, messageOf, SkillyardError } from "@skillyard/core";
import { DEFAULT_MODEL, isMostlyLatin } from "./default-model.js";
import type { HubFile } from "./download.js";
import { DEFAULT_TIMEOUT_SECONDS, type Embedder, type OpenContext } from "./embedder.js";
import { locateModel, type ModelFiles } from "./model-files.js";
import { type Encoder, loadEncoder } from "./onnx.js";
import { type ReadFile, type Recipe, readRecipe } from "./recipe.js";

/** An embedder that runs in this process. The hub is asked only for files that are missing or damaged. */
export async function openLocalModel(settings: EmbeddingSettings, context: OpenContext): Promise<Embedder> {
  const { model = DEFAULT_MODEL.name, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = settings;
  const files = locateModel(settings, context);
  const fetchFile = async (file: HubFile): Promise<void> =>
    (await import("./download.js")).download(file, { ...context, timeoutSeconds });
  /** The files that the vectors depend on. */
  const used = new Set([files.weights, files.tokenizer, files.tokenizerConfig]);
  const downloaded = [...files.fromHub];

  const read: ReadFile = async (path) => {
    const target = join(files.dir, path);
    const file = files.optionalFromHub(path);
    if (file && !existsSync(target) && !existsSync(file.absenceMark)) await fetchFile(file);
    if (!existsSync(target)) return undefined;
    used.add(target);
    if (file) downloaded.push(file);
    return readFile(target);
  };

  for (const file of files.fromHub) if (!existsSync(file.target)) await fetchFile(file);
  const { recipe, encode } = await load(files, settings, read).catch(async (error: unknown) => {
    const { isIntact } = await import("./download.js");
    const intact = await Promise.all(downloaded.map(isIntact));
    if (intact.every(Boolean)) throw error;
    for (const [index, file] of downloaded.entries()) if (!intact[index]) await fetchFile(file);
    return load(files, settings, read);
  });

  const stats = await Promise.all([...used].map((path) => stat(path)));
  return {
    id: JSON.stringify([files.weights, stats.map(({ size, mtimeMs }) => [size, mtimeMs]), ...recipe.unpooledPrefixes]),
    // A quantised model scales a batch as a whole, so a text's vector would depend on its neighbours.
    batchSize: 1,
    isLocal: true,
    requestPrefix: recipe.requestPrefix,
    skillPrefix: recipe.skillPrefix,
    ...(model === DEFAULT_MODEL.name && { reads: isMostlyLatin }),
    embed: (texts) => Promise.all(texts.map(encode)),
  };
}

async function load(
  files: ModelFiles,
  settings: EmbeddingSettings,
  read: ReadFile,
): Promise<{ recipe: Recipe; encode: Encoder }> {
  try {
    const recipe = await readRecipe(read, settings);
    return { recipe, encode: await loadEncoder(files, recipe, read) };
  } catch (cause) {
    if (cause instanceof SkillyardError) throw cause;
    throw new SkillyardError("model-failed", `The model cannot be loaded: ${messageOf(cause)}`, {
      fix: "A local model needs an ONNX file, tokenizer.json and tokenizer_config.json. Check model and file in resolver.embeddings, or give a baseUrl there.",
      cause,
    });
  }
}
