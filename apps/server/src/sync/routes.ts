import type { OpenAPIHono } from "@hono/zod-openapi";
import { BatchRequest, Paging, PublishedSkill, pageOf } from "@skillyard/team/api";
import * as z from "zod";
import type { Context, Env } from "../context.js";
import { createRouter, jsonBody, jsonOf, paginate, routesWith } from "../http.js";
import { answerInPieces } from "../streaming.js";
import { batchOf } from "./batch.js";
import type { Publication } from "./publication.js";

const route = routesWith({ tags: ["Syncing"] });
const BYTES = "application/octet-stream";

const BATCH = {
  description:
    'For each skill in turn, a line of JSON, `{"id", "files": [{"path", "size", "executable"}]}`, and then the bytes of ' +
    'those files. A skill that is not sent has the line `{"id", "missing"}`, which says why.',
  content: { [BYTES]: { schema: { type: "string", format: "binary" } as const } },
};

/** The routes from which laptops sync. They hand out only what `published` gives, which the gate allows. */
export function syncRoutes(context: Context, published: () => Promise<Publication>): OpenAPIHono<Env> {
  const router = createRouter();

  router.openapi(
    route("get", "/published", "The team's skills that pass the gate, with their approvals", {
      request: { query: Paging },
      responses: { 200: jsonOf(pageOf(PublishedSkill).and(z.object({ revision: z.string() }))) },
    }),
    async (c) => {
      const { skills, revision } = await published();
      return c.json({ ...paginate(skills, c.req.valid("query")), revision }, 200);
    },
  );

  router.openapi(
    route("post", "/published/files", "The files of some of those skills, as bytes", {
      request: jsonBody(BatchRequest),
      responses: { 200: BATCH },
    }),
    async (c) => {
      const batch = await batchOf(context, c.req.valid("json").skills, (await published()).byId);
      return answerInPieces(context, c, batch, { "content-type": BYTES });
    },
  );
  return router;
}
