import type { OpenAPIHono, RouteConfig } from "@hono/zod-openapi";
import type { Context as RouteContext } from "hono";
import type { Context, Env } from "./context.js";
import { HttpError } from "./http.js";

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

/**
 * Answers with only a piece of the body in memory at a time: by default, JSON. The status waits for the first chunk,
 * which is all of most answers. A later failure cuts the connection, so no client takes half an answer for a whole one.
 */
export async function answerInPieces(
  { logger }: Pick<Context, "logger">,
  c: RouteContext<Env>,
  pieces: Pieces,
  headers: Record<string, string> = { "content-type": "application/json" },
): Promise<Response> {
  const chunks = chunksOf(pieces);
  const first = await chunks.next();
  async function* body(): AsyncGenerator<Uint8Array> {
    try {
      if (!first.done) yield first.value;
      yield* chunks;
    } catch (err) {
      logger[err instanceof HttpError ? "info" : "error"]({ err, path: c.req.path }, "An answer was cut off");
      c.env.outgoing.destroy();
    } finally {
      await chunks.return(undefined);
    }
  }
  return new Response(ReadableStream.from(body()), { headers });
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
