import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tempFolder, writeTree } from "../../../test/folders.js";
import { reply, serve } from "../../../test/loopback.js";
import { TOY_FILES, toyWeights } from "./fixtures/toy-model.js";
import { openLocalModel } from "./local-model.js";
import { createEmbeddingsPlugin } from "./plugin.js";

const { signal } = new AbortController();
const POOLING = "1_Pooling/config.json";
const GENERAL = "config_sentence_transformers.json";
const ON_HUB = "/acme/toy/resolve/main/";
const CACHED = "cache/embeddings/models/acme/toy/main";
const FIRST_TOKEN = { [POOLING]: { pooling_mode_cls_token: true, pooling_mode_mean_tokens: false } };

const modules = (...more) => ({
  [POOLING]: { pooling_mode_mean_tokens: true },
  "modules.json": [["Transformer", ""], ["Pooling", "1_Pooling"], ...more].map(([type, path]) => ({
    type: `sentence_transformers.models.${type}`,
    path,
  })),
});

function dense({ dtype = "F32", activation = "linear.Identity" } = {}) {
  const header = Buffer.from(
    JSON.stringify({
      "linear.bias": { dtype, shape: [2], data_offsets: [0, 8] },
      "linear.weight": { dtype, shape: [2, 4], data_offsets: [8, 40] },
    }),
  );
  const parts = [BigUint64Array.of(BigInt(header.length)), Float32Array.of(1, -1, 0, 8, 0, 0, 4, 0, 0, 0)];
  const [length, numbers] = parts.map(({ buffer }) => Buffer.from(buffer));
  return {
    ...modules(["Dense", "2_Dense"]),
    "2_Dense/config.json": { in_features: 4, out_features: 2, activation_function: `torch.nn.modules.${activation}` },
    "2_Dense/model.safetensors": Buffer.concat([length, header, numbers]),
  };
}

const under = (prefix, files) =>
  Object.fromEntries(
    Object.entries({ ...TOY_FILES, ...files }).map(([path, value]) => [
      prefix + path,
      typeof value === "string" || Buffer.isBuffer(value) ? value : JSON.stringify(value),
    ]),
  );

async function setUp(model, files) {
  const hub = await serve(under(ON_HUB, files));
  const home = tempFolder(under("toy/", files));
  const context = { home, cacheDir: join(home, "cache"), env: { HF_ENDPOINT: hub.url }, signal, onProgress() {} };
  const open = (settings = {}) => openLocalModel({ model, ...settings }, context);
  async function embed(text = "bills tea cuppa hello") {
    const [vector] = await (await open()).embed([text], signal);
    return Array.from(vector, (value) => Number(value.toFixed(2)));
  }
  return { hub, home, context, open, embed };
}

describe.for(["~/toy", "acme/toy"])("%s", (model) => {
  test.for([
    ["the first token", FIRST_TOKEN, [0, 1, 0, 0]],
    ["the last token", { [POOLING]: { pooling_mode_lasttoken: true } }, [0, 0, 1, 0]],
    ["the mean", modules(), [0.5, 0.25, 0.25, 0]],
    ["the maximum", { [POOLING]: { pooling_mode: "max" } }, [1, 1, 1, 0]],
    ["the weighted mean", { [POOLING]: { pooling_mode_weightedmean_tokens: true } }, [0.5, 0.1, 0.4, 0]],
    [
      "two modes",
      { [POOLING]: { pooling_mode_mean_sqrt_len_tokens: true, pooling_mode_cls_token: true } },
      [0, 1, 0, 0, 1, 0.5, 0.5, 0],
    ],
    ["a Dense layer", dense(), [3, 1]],
    ["its activation", dense({ activation: "activation.Tanh" }), [1, 0.76]],
    ["normalising", modules(["Normalize", "2_Normalize"]), [0.82, 0.41, 0.41, 0]],
    ["the longest text", { "sentence_bert_config.json": { max_seq_length: 2 } }, [1, 1, 0, 0]],
    ["the tokenizer's longest text", { "tokenizer_config.json": { model_max_length: 3 } }, [2, 1, 0, 0]],
    ["fewer dimensions", { [GENERAL]: { truncate_dim: 2 } }, [2, 1]],
    [
      "a prompt that is not pooled",
      { [POOLING]: { pooling_mode: "max", include_prompt: false }, [GENERAL]: { prompts: { query: "bills " } } },
      [1, 0, 1, 0],
    ],
  ])("follows %s", async ([, files, vector]) => {
    expect(await (await setUp(model, files)).embed()).toEqual(vector);
  });

  test.for([
    [{ [POOLING]: { pooling_mode: "median" } }, 'needs the pooling mode "median"'],
    [{ [POOLING]: { pooling_mode_median_tokens: true } }, 'needs the pooling mode "pooling_mode_median_tokens"'],
    [{ [POOLING]: { pooling_mode_mean_tokens: false } }, "no mode switched on"],
    [{ [POOLING]: "{" }, "1_Pooling/config.json is not JSON"],
    [{ "modules.json": modules()["modules.json"] }, "1_Pooling/config.json, which is missing"],
    [modules(["LSTM", "2_LSTM"]), 'needs the module "LSTM"'],
    [modules(["Dense", "../other"]), "a path within the model"],
    [dense({ dtype: "BF16" }), "BF16 numbers"],
    [dense({ activation: "activation.Mish" }), "needs the activation"],
    [{ "sentence_bert_config.json": { max_seq_length: 0 } }, "max_seq_length is not a whole number"],
  ])("refuses what it would misread (%#)", async ([files, message]) => {
    await expect((await setUp(model, files)).open()).rejects.toThrow(message);
  });
});

test("a finished output needs no pooling and no layers", async () => {
  const files = { ...modules(["LSTM", "2_LSTM"]), ...FIRST_TOKEN, "onnx/model.onnx": toyWeights("sentence_embedding") };
  expect(await (await setUp("~/toy", files)).embed()).toEqual([2, 1, 1, 0]);
});

test("lowers the case for a model that asks for it", async () => {
  const tokenizer = { ...JSON.parse(TOY_FILES["tokenizer.json"]), normalizer: null };
  const files = { "tokenizer.json": tokenizer, "sentence_bert_config.json": { do_lower_case: true } };
  expect(await (await setUp("~/toy", files)).embed("TEA")).toEqual([1, 0, 0, 0]);
});

test("a model that was downloaded without its pooling gets it, and its old vectors are not used", async () => {
  const { hub, home, open, embed } = await setUp("acme/toy", {});
  const { id } = await open();
  rmSync(join(home, CACHED, "1_Pooling"), { recursive: true });

  hub.routes[ON_HUB + POOLING] = reply(503);
  await expect(open()).rejects.toThrow("1_Pooling/config.json of acme/toy cannot be downloaded");
  Object.assign(hub.routes, under(ON_HUB, FIRST_TOKEN));
  expect(await embed()).toEqual([0, 1, 0, 0]);
  expect((await open()).id).not.toBe(id);

  writeFileSync(join(home, CACHED, POOLING), "damaged");
  expect(await embed()).toEqual([0, 1, 0, 0]);
  expect(hub.requests.filter(({ url }) => url.endsWith(".onnx"))).toHaveLength(1);
});

test("the hub is asked once for a file that it says is not there", async () => {
  const { hub, open } = await setUp("acme/toy", {});
  hub.routes["*"] = reply(404, "", { "x-error-code": "EntryNotFound" });
  expect((await open()).id).toBe((await open()).id);
  expect(hub.requests.filter(({ url }) => url.endsWith(POOLING))).toHaveLength(1);
});

test("a model's prompts are used unless the settings give prefixes", async () => {
  const { home, context, open } = await setUp("~/toy", { [GENERAL]: { prompts: { query: "bills bills " } } });
  const skills = ["tea", "invoices"].map((name) => ({ name, description: name, body: "" }));
  async function best(settings) {
    const [ranker] = createEmbeddingsPlugin({ model: "~/toy", ...settings }).rankers;
    return (await ranker.rank("cuppa", { ...context, skills, scores: [], limit: 1 }))[0].skill.name;
  }
  expect([await best({}), await best({ requestPrefix: "" })]).toEqual(["invoices", "tea"]);

  const prompts = { document: "", passage: "p: ", other: "o: " };
  writeTree(home, { [`toy/${GENERAL}`]: JSON.stringify({ prompts, default_prompt_name: "other" }) });
  expect(await open()).toMatchObject({ requestPrefix: "o: ", skillPrefix: "p: " });
});
