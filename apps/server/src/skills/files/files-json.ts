import { StringDecoder } from "node:string_decoder";
import type { Pieces } from "../../streaming.js";
import type { Source } from "../storage/sources.js";
import type { Content } from "./contents.js";
import { exactText, MOST_TEXT_BYTES, opened, readableText } from "./json-text.js";

/** The JSON of `{digest, files}`. A file goes as text where it is that, and else as base64. */
export async function* filesJson({ digest, files }: Content): Pieces {
  yield `${opened({ digest })},"files":[`;
  for (const [index, file] of files.entries()) {
    const { path, executable } = file;
    const text = await exactText(file);
    yield `${index > 0 ? "," : ""}${opened({ path, encoding: text ? "utf8" : "base64", executable })},"content":`;
    yield* text?.pieces() ?? base64Of(file);
    yield "}";
  }
  yield "]}";
}

/** The JSON of a `FileText`. */
export async function* textJson(file: Source): Pieces {
  const { size } = file;
  const text = size > MOST_TEXT_BYTES ? "too-large" : await readableText(file);
  if (typeof text === "string") return yield JSON.stringify({ size, omitted: text });
  yield `${opened({ size })},"text":`;
  yield* text.pieces();
  yield "}";
}

async function* base64Of({ parts }: Source): Pieces {
  const decoder = new StringDecoder("base64");
  yield '"';
  for await (const part of parts()) yield decoder.write(part);
  yield `${decoder.end()}"`;
}
