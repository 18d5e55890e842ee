import { LIMITS } from "@skillyard/core";
import type { ReviewDetail, User } from "@skillyard/team/api";
import type { Context } from "../../context.js";
import type { Pieces } from "../../streaming.js";
import { type Content, changesBetween, contentOf } from "../files/contents.js";
import { opened, type ReadableText, readableText } from "../files/json-text.js";

type Review = Omit<ReviewDetail, "files">;

/** The most that the texts of one review's files take. */
const MOST_BYTES = LIMITS.skillBytes;

/** The JSON of a review with the text of its files, which are read one at a time. */
export async function reviewJson(context: Context, user: User, review: Review): Promise<Pieces> {
  const [first] = review.bases;
  const base = first && (await contentOf(context, user, first.skillId, first.version));
  const content = await contentOf(context, user, review.skillId, review.version);
  return pieces(review, base, content);
}

async function* pieces(review: Review, base: Content | undefined, content: Content): Pieces {
  let room = MOST_BYTES;
  async function textIn(version: Content | undefined, path: string, times = 1): Promise<ReadableText | undefined> {
    const file = version?.files.find((each) => each.path === path);
    const text = file && (await readableText(file, room / times));
    if (typeof text === "object") room -= times * text.size;
    return text;
  }

  yield `${opened(review)},"files":[`;
  for (const [index, file] of changesBetween(base, content).entries()) {
    const isSame = file.change === "unchanged";
    const after = await textIn(content, file.path, isSame ? 2 : 1);
    const before = isSame ? after : await textIn(base, file.path);
    // Text that replaces a binary file must still be read.
    const shown = after ?? before;
    const omitted = typeof shown === "string" ? shown : undefined;
    yield `${index > 0 ? "," : ""}${opened({ ...file, binary: omitted !== undefined, omitted })}`;
    for (const [key, text] of Object.entries({ before, after })) {
      if (typeof text !== "object") continue;
      yield `,"${key}":`;
      yield* text.pieces();
    }
    yield "}";
  }
  yield "]}";
}
