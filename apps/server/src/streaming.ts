import type { OpenAPIHono, RouteConfig } from "@hono/zod-openapi";
import type { Env } from "./context.js";

/** An answer's body, which is made as the client takes it. */
export type Pieces = AsyncIterable<string | Uint8Array>;

/** Smaller pieces are gathered, since each write has its cost. */
const CHUNK_BYTES = 256 * 1024;

/**
 * Puts a route into the API's document with the `body` or the `answer` that it streams, and gives it without them.
 * The router would parse a body that it knows of, and demand an answer in one piece.
 */
export function streamed<Route extends RouteConfig>(
  router: OpenAPIHono<Env>,
  route: Route,
  { body, answer }: { body?: NonNullable<RouteConfig["request"]>["body"]; answer?: RouteConfig["responses"][string] },
): Route {
  router.openAPIRegistry.registerPath({
    ...route,
    ...(body && { request: { ...route.request, body } }),
    ...(answer && { responses: { ...route.responses, 200: answer } }),
  });
  return { ...route, hide: true };
}

/** An answer that holds only a piece of its body in memory at a time. */
export function answerInPieces(pieces: Pieces, headers: Record<string, string>): Response {
  return new Response(ReadableStream.from(chunksOf(pieces)), { headers });
}

/** The same for JSON. */
export function jsonInPieces(pieces: Pieces): Response {
  return answerInPieces(pieces, { "content-type": "application/json" });
}

async function* chunksOf(pieces: Pieces): AsyncGenerator<Uint8Array> {
  const gathered: Uint8Array[] = [];
  let size = 0;
  for await (const piece of pieces) {
    const bytes = typeof piece === "string" ? Buffer.from(piece) : piece;
    gathered.push(bytes);
    size += bytes.length;
    if (size < CHUNK_BYTES) continue;
    yield gathered.length === 1 ? bytes : Buffer.concat(gathered);
    gathered.length = size = 0;
  }
  yield Buffer.concat(gathered);
}
