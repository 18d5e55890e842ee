import { formatBytes, SkillyardError } from "@skillyard/core";
import { requireText } from "@skillyard/core/internal";

/** Reads what was piped in, in any encoding. `what` names it, and `usage` shows how to give it. */
export async function readStdin({
  what,
  usage,
  limit = Number.POSITIVE_INFINITY,
}: {
  what: string;
  usage: string;
  limit?: number;
}): Promise<string> {
  if (process.stdin.isTTY)
    throw new SkillyardError("usage", `The ${what} is missing.`, { fix: `For example: ${usage}` });
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    // The rest is read and dropped, so that the writer does not meet a closed pipe.
    if (size <= limit) chunks.push(chunk);
  }
  if (size > limit) {
    throw new SkillyardError("limit-exceeded", `The ${what} is over the limit of ${formatBytes(limit)}.`, {
      fix: `Pass the ${what} alone, without the files that come with it.`,
    });
  }
  return requireText(Buffer.concat(chunks), "not-text").text;
}
