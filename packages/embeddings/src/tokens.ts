import { readFile } from "node:fs/promises";
import { Tokenizer } from "@huggingface/tokenizers";
import type { ModelFiles } from "./model-files.js";
import type { Recipe } from "./recipe.js";

/** Gives a text's tokens, and how many at their start are left out of the pooling. */
export type Tokenize = (text: string) => { ids: number[]; skipped: number };

/** Sentence models that state no length are trained on texts no longer than this. */
const MOST_TOKENS = 256;

/** Loads a model's tokenizer, which cuts a text to the length that the model takes. */
export async function loadTokenizer(files: ModelFiles, recipe: Recipe): Promise<Tokenize> {
  const config = JSON.parse(await readFile(files.tokenizerConfig, "utf8"));
  const tokenizer = new Tokenizer(JSON.parse(await readFile(files.tokenizer, "utf8")), config);
  const most = recipe.maxTokens ?? Math.min(MOST_TOKENS, Number(config.model_max_length) || MOST_TOKENS);
  const idsOf = (text: string): number[] => tokenizer.encode((recipe.lowerCase ? text.toLowerCase() : text).trim()).ids;
  // 1 if the tokenizer closes every text with a token of its own.
  const closing = Number(idsOf("a").at(-1) === idsOf("").at(-1));

  return (text) => {
    const ids = idsOf(text);
    if (ids.length > most) ids.splice(most - closing, ids.length - most);
    const prefix = recipe.unpooledPrefixes.find((each) => text.startsWith(each));
    return { ids, skipped: prefix ? Math.min(idsOf(prefix).length - closing, ids.length - 1) : 0 };
  };
}
