import { posix } from "node:path";
import { type EmbeddingSettings, isRecord, messageOf, SkillyardError } from "@skillyard/core";
import { isPlainPath } from "./model-files.js";

/** Reads one of a model's files, or gives undefined if it has no such file. */
export type ReadFile = (path: string) => Promise<Buffer | undefined>;

/** A step after the network, as `modules.json` lists it. */
export interface Layer {
  /** Without its package if it is one of sentence-transformers' own, such as `Pooling`. */
  type: string;
  path: string;
}

/** How a model says that it is to be used, in the files that sentence-transformers writes. */
export interface Recipe {
  maxTokens: number | undefined;
  lowerCase: boolean;
  requestPrefix: string;
  skillPrefix: string;
  /** The modes, whose vectors are joined in this order. Undefined if the model states none. */
  pooling: string[] | undefined;
  /** The prefixes whose tokens are left out of the pooling. */
  unpooledPrefixes: string[];
  /** Every module but the network and the pooling. */
  layers: Layer[];
  /** How many of a vector's numbers count. */
  dimensions: number | undefined;
}

/** The older spelling of the modes, in the order in which their vectors are joined. */
const POOLING_FLAGS: Readonly<Record<string, string>> = {
  pooling_mode_cls_token: "cls",
  pooling_mode_max_tokens: "max",
  pooling_mode_mean_tokens: "mean",
  pooling_mode_mean_sqrt_len_tokens: "mean_sqrt_len_tokens",
  pooling_mode_weightedmean_tokens: "weightedmean",
  pooling_mode_lasttoken: "lasttoken",
};

/** Reads a model's recipe. Prefixes in the settings take the place of its prompts. */
export async function readRecipe(read: ReadFile, settings: EmbeddingSettings): Promise<Recipe> {
  const modules = await modulesOf(read);
  const [network, pooler] = ["Transformer", "Pooling"].map((name) => modules.find(({ type }) => type === name));
  const input = await readObject(read, posix.join(network?.path ?? "", "sentence_bert_config.json"));
  const general = await readObject(read, "config_sentence_transformers.json");
  const poolingPath = posix.join(pooler?.path ?? "1_Pooling", "config.json");
  const pooling = await readObject(read, poolingPath);
  if (pooler && !pooling) throw new Error(`modules.json names ${poolingPath}, which is missing.`);

  const { requestPrefix = promptOf(general, ["query"]) } = settings;
  const { skillPrefix = promptOf(general, ["document", "passage", "corpus"]) } = settings;
  return {
    maxTokens: countIn(input, "max_seq_length"),
    lowerCase: input?.do_lower_case === true,
    requestPrefix,
    skillPrefix,
    pooling: pooling && modesOf(pooling),
    unpooledPrefixes:
      pooling?.include_prompt === false
        ? [requestPrefix, skillPrefix].filter(Boolean).sort((a, b) => b.length - a.length)
        : [],
    layers: modules.filter((each) => each !== network && each !== pooler),
    dimensions: countIn(general, "truncate_dim"),
  };
}

/** The object in one of a model's JSON files, if it has that file. */
export async function readObject(read: ReadFile, path: string): Promise<Record<string, unknown> | undefined> {
  const value = await readJson(read, path);
  if (value === undefined || isRecord(value)) return value;
  throw new Error(`${path} does not hold an object.`);
}

/** The error for a model whose vectors would be wrong without something that is not done here. */
export function unsupported(what: string): SkillyardError {
  return new SkillyardError("model-unsupported", `The model needs ${what}, which is not supported.`, {
    fix: "In resolver.embeddings, choose another model, an ONNX file with a sentence_embedding output, or a baseUrl that serves this model.",
  });
}

async function readJson(read: ReadFile, path: string): Promise<unknown> {
  const bytes = await read(path);
  try {
    return bytes && JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new Error(`${path} is not JSON: ${messageOf(cause)}`, { cause });
  }
}

async function modulesOf(read: ReadFile): Promise<Layer[]> {
  const modules = (await readJson(read, "modules.json")) ?? [];
  if (!Array.isArray(modules)) throw new Error("modules.json does not hold a list.");
  return modules.map((each: unknown) => {
    const { type, path } = isRecord(each) ? each : {};
    if (typeof type !== "string" || typeof path !== "string" || (path !== "" && !isPlainPath(path)))
      throw new Error("Each module in modules.json needs a type, and a path within the model.");
    return { type: type.replace(/^sentence_transformers\.(?:\w+\.)*/, ""), path };
  });
}

function modesOf(config: Record<string, unknown>): string[] {
  if (config.pooling_mode) return [config.pooling_mode].flat().map((mode) => String(mode).toLowerCase());
  const flags = new Set([...Object.keys(POOLING_FLAGS), ...Object.keys(config)]);
  const modes = [...flags]
    .filter((flag) => flag.startsWith("pooling_mode_") && config[flag])
    .map((flag) => POOLING_FLAGS[flag] ?? flag);
  return modes.length > 0 || "pooling_mode_mean_tokens" in config ? modes : ["mean"];
}

function promptOf(config: Record<string, unknown> | undefined, names: string[]): string {
  const prompts = isRecord(config?.prompts) ? config.prompts : {};
  const stated = [...names, String(config?.default_prompt_name)].map((name) => prompts[name]);
  return stated.find((prompt): prompt is string => typeof prompt === "string" && prompt !== "") ?? "";
}

function countIn(config: Record<string, unknown> | undefined, key: string): number | undefined {
  const value = config?.[key] ?? undefined;
  if (value === undefined || (typeof value === "number" && Number.isInteger(value) && value > 0)) return value;
  throw new Error(`Its ${key} is not a whole number above 0.`);
}
