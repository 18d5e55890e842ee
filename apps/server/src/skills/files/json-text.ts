import { setImmediate } from "node:timers/promises";
import { codeOf, decodeText } from "@skillyard/core";
import { isBinary } from "@skillyard/runtime";
import type { FileText } from "@skillyard/team/api";
import type { Pieces } from "../../streaming.js";
import { bytesOf, type Source } from "../storage/sources.js";

/** A text as a string of JSON, with its quotes. A control character takes six bytes there, so it is measured first. */
export interface JsonText {
  size: number;
  pieces(): Pieces;
}

/** A file as a person can read it, or why it is not given so. */
export type ReadableText = JsonText | NonNullable<FileText["omitted"]>;

/** A text in parts, which can be read more than once. */
type Texts = () => Iterable<string> | AsyncIterable<string>;

/** More text than a page can draw or compare. */
export const MOST_TEXT_BYTES = 5 * 1024 ** 2;

/** Escapes may double a file, and add this much. */
const SLACK_BYTES = 4096;
const SLICE = 64 * 1024;
const START_BYTES = 4096;

class NotText extends Error {}

/** A file that is UTF-8 with no NUL, unless escapes would bloat it or it takes more than `room` bytes. */
export async function exactText({ size, parts }: Source, room = Infinity): Promise<JsonText | undefined> {
  async function* texts(): AsyncGenerator<string> {
    const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
    for await (const part of parts()) {
      if (part.includes(0)) throw new NotText();
      yield decoder.decode(part, { stream: true });
    }
    yield decoder.decode();
  }
  try {
    return size > room ? undefined : await measure(texts, Math.min(room, 2 * size + SLACK_BYTES));
  } catch (error) {
    if (error instanceof NotText || codeOf(error) === "ERR_ENCODING_INVALID_ENCODED_DATA") return undefined;
    throw error;
  }
}

/** Reads a file as text whose JSON takes no more than `room` bytes. A large one must be plain UTF-8. */
export async function readableText(file: Source, room = Infinity): Promise<ReadableText> {
  if (file.size > MOST_TEXT_BYTES) return (await exactText(file, room)) ?? "too-large";
  const bytes = await bytesOf(file);
  // Most binary files show it at their start, and decoding all of one would hold up other requests.
  if (isBinary(decodeText(bytes.subarray(0, START_BYTES)).text)) return "binary";
  const { text } = decodeText(bytes);
  if (isBinary(text)) return "binary";
  return (await measure(() => [text], Math.min(room, 2 * MOST_TEXT_BYTES))) ?? "too-large";
}

/** The JSON of an object without its closing brace, for more fields to follow. It must have one already. */
export function opened(fields: object): string {
  return JSON.stringify(fields).slice(0, -1);
}

async function measure(texts: Texts, mostBytes: number): Promise<JsonText | undefined> {
  let size = 0;
  for await (const piece of escaped(texts)) {
    size += Buffer.byteLength(piece);
    if (size > mostBytes) return undefined;
  }
  return { size, pieces: () => escaped(texts) };
}

/** Other requests get their turn between one slice and the next. */
async function* escaped(texts: Texts): AsyncGenerator<string> {
  yield '"';
  for await (const text of texts()) {
    for (let at = 0; at < text.length; at += SLICE) {
      if (at > 0) await setImmediate();
      // Each half of a surrogate pair that is cut gets an escape, and a parser joins them again.
      yield JSON.stringify(text.slice(at, at + SLICE)).slice(1, -1);
    }
  }
  yield '"';
}
