import { availableParallelism } from "node:os";
import type { Tensor } from "onnxruntime-node";
import { loadLayers } from "./layers.js";
import type { ModelFiles } from "./model-files.js";
import { poolingFor } from "./pooling.js";
import type { ReadFile, Recipe } from "./recipe.js";
import { loadTokenizer } from "./tokens.js";

/** Gives one text's vector. */
export type Encoder = (text: string) => Promise<Float32Array>;

const MOST_THREADS = 4;
const FATAL_ONLY = 4;
/** The output of a file that holds the pooling and the later layers too. */
const FINISHED = "sentence_embedding";

/** Loads a sentence model and its tokenizer. */
export async function loadEncoder(files: ModelFiles, recipe: Recipe, read: ReadFile): Promise<Encoder> {
  // ONNX Runtime reports its use to its makers unless this is set when it starts.
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
  const { InferenceSession, Tensor } = await import("onnxruntime-node");
  const tokenize = await loadTokenizer(files, recipe);
  const session = await InferenceSession.create(files.weights, {
    intraOpNumThreads: Math.min(MOST_THREADS, Math.ceil(availableParallelism() / 2)),
    logSeverityLevel: FATAL_ONLY,
  });
  const names = ["last_hidden_state", "token_embeddings"];
  // A file's own pooling cannot leave a prefix out.
  const preferred = recipe.unpooledPrefixes.length > 0 ? [...names, FINISHED] : [FINISHED, ...names];
  const output = preferred.find((name) => session.outputNames.includes(name)) ?? session.outputNames[0] ?? "";
  const pool = poolingFor(output === FINISHED ? undefined : recipe.pooling);
  const finish = await loadLayers(output === FINISHED ? [] : recipe.layers, read);

  return async (text) => {
    const { ids, skipped } = tokenize(text);
    const inputs = {
      input_ids: ids,
      attention_mask: ids.map(() => 1),
      token_type_ids: ids.map(() => 0),
      position_ids: ids.map((_, place) => place),
    };
    const feeds = Object.entries(inputs)
      .filter(([name]) => session.inputNames.includes(name))
      .map(([name, values]) => [name, new Tensor("int64", BigInt64Array.from(values, BigInt), [1, ids.length])]);
    const rows = rowsOf((await session.run(Object.fromEntries(feeds)))[output]);
    return finish(pool(rows, rows.length > 1 ? skipped : 0)).subarray(0, recipe.dimensions);
  };
}

/** One row for each token, or a single one that is pooled already. An output of another type has none. */
function rowsOf(output: Tensor | undefined): Float32Array[] {
  if (!(output?.data instanceof Float32Array)) return [];
  const { data, dims } = output;
  const width = dims.at(-1) || 1;
  return Array.from({ length: data.length / width }, (_, row) => data.subarray(row * width, (row + 1) * width));
}
