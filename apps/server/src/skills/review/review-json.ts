import { setImmediate } from "node:timers/promises";
import type { ReviewDetail, User } from "@skillyard/team/api";
import type { Context } from "../../context.js";
import { type Content, changesBetween, contentOf, textOf } from "../files/contents.js";

type Review = Omit<ReviewDetail, "files">;

const SLICE = 256 * 1024;

/** The JSON of a review with the text of its files, a slice at a time, so that a large skill holds nobody else up. */
export async function reviewJson(context: Context, user: User, review: Review): Promise<AsyncIterable<string>> {
  const [first] = review.bases;
  const base = first && (await contentOf(context, user, first.skillId, first.version));
  const content = await contentOf(context, user, review.skillId, review.version);
  return pieces(review, base, content);
}

async function* pieces(review: Review, base: Content | undefined, content: Content): AsyncGenerator<string> {
  yield `${JSON.stringify(review).slice(0, -1)},"files":[`;
  for (const [index, file] of changesBetween(base, content).entries()) {
    const after = await textIn(content, file.path);
    const before = file.change === "unchanged" ? after : await textIn(base, file.path);
    // Text that replaces a binary file must still be read.
    const binary = (file.change === "removed" ? before : after) === undefined;
    yield `${index > 0 ? "," : ""}${JSON.stringify({ ...file, binary }).slice(0, -1)}`;
    for (const [key, text] of Object.entries({ before, after })) {
      if (text === undefined) continue;
      yield `,"${key}":"`;
      // Each half of a surrogate pair that is cut gets an escape, and a parser joins them again.
      for (let at = 0; at < text.length; at += SLICE)
        yield setImmediate(JSON.stringify(text.slice(at, at + SLICE)).slice(1, -1));
      yield '"';
    }
    yield "}";
  }
  yield "]}";
}

async function textIn(content: Content | undefined, path: string): Promise<string | undefined> {
  const file = content?.files.find((each) => each.path === path);
  return content && file && textOf(await content.read(file));
}
