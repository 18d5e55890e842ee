import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { type EmbeddingSettings, expandHome, SkillyardError } from "@skillyard/core";
import { DEFAULT_MODEL } from "./default-model.js";
import type { HubFile } from "./download.js";
import type { OpenContext } from "./embedder.js";

/** Where a local model's files are. */
export interface ModelFiles {
  dir: string;
  weights: string;
  tokenizer: string;
  tokenizerConfig: string;
  /** Those of them that come from the hub. They may not be here yet. */
  fromHub: HubFile[];
  /** A further file, if the hub may have it. */
  optionalFromHub(path: string): Required<HubFile> | undefined;
}

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
const HUB_PATH = /^\w[\w.-]*(?:\/\w[\w.-]*)*$/;
const USUAL_WEIGHTS = "onnx/model.onnx";
const OTHER_WEIGHTS = ["model.onnx", "onnx/model_quantized.onnx"];

/** Finds the files of the model that the settings name: in the user's folder, or in the cache. */
export function locateModel(
  { model = DEFAULT_MODEL.name, file }: EmbeddingSettings,
  { home, cacheDir }: Pick<OpenContext, "home" | "cacheDir">,
): ModelFiles {
  const folder = expandHome(model, home);
  if (isAbsolute(folder)) {
    const found = [USUAL_WEIGHTS, ...OTHER_WEIGHTS].find((each) => existsSync(join(folder, each)));
    return { ...filesIn(folder, file ?? found ?? USUAL_WEIGHTS), fromHub: [], optionalFromHub: () => undefined };
  }

  const pinned = model === DEFAULT_MODEL.name ? DEFAULT_MODEL : undefined;
  const weights = file ?? pinned?.file ?? USUAL_WEIGHTS;
  if (!HUB_NAME.test(model) || !isPlainPath(weights)) {
    throw new SkillyardError(
      "invalid-input",
      `"${model}" with "${weights}" is neither a model on the hub nor a folder.`,
      {
        fix: `In resolver.embeddings, give a name such as "${DEFAULT_MODEL.name}", or a path that is absolute or starts with "~/".`,
      },
    );
  }
  const revision = pinned?.revision ?? "main";
  const dir = join(cacheDir, "embeddings", "models", model, revision);
  const onHub = (path: string): HubFile => ({
    repo: model,
    revision,
    path,
    target: join(dir, path),
    digest: pinned?.digests[path],
  });
  return {
    ...filesIn(dir, weights),
    fromHub: ["tokenizer_config.json", "tokenizer.json", weights].map(onHub),
    // The pinned revision is known to need no more.
    optionalFromHub: (path) => (pinned ? undefined : { ...onHub(path), absenceMark: join(dir, `${path}.absent`) }),
  };
}

/** Whether a path stays within a model's folder, and needs no escapes in an address. */
export function isPlainPath(path: string): boolean {
  return HUB_PATH.test(path);
}

function filesIn(dir: string, weights: string): Omit<ModelFiles, "fromHub" | "optionalFromHub"> {
  return {
    dir,
    weights: join(dir, weights),
    tokenizer: join(dir, "tokenizer.json"),
    tokenizerConfig: join(dir, "tokenizer_config.json"),
  };
}
