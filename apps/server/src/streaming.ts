import { Readable } from "node:stream";
import type { OpenAPIHono, RouteConfig } from "@hono/zod-openapi";
import type { Env } from "./context.js";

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

/** An answer of JSON that is made as the client takes it. */
export function jsonInPieces(pieces: AsyncIterable<string>): Response {
  const body = Readable.toWeb(Readable.from(pieces, { objectMode: false }));
  return new Response(body, { headers: { "content-type": "application/json" } });
}
