import type { OpenAPIHono } from "@hono/zod-openapi";
import { FileChange, FileContent, FileText } from "@skillyard/team/api";
import * as z from "zod";
import type { Context, Env } from "../../context.js";
import { createRouter, jsonOf, routesWith } from "../../http.js";
import { answerInPieces, streamed } from "../../streaming.js";
import { AtVersion, ById } from "../requests.js";
import { changesBetween, contentOf, requireFile } from "./contents.js";
import { archiveDownload, fileDownload } from "./downloads.js";
import { filesJson, textJson } from "./files-json.js";

const route = routesWith({ tags: ["Skills"] });
const BYTES = { 200: { description: "The bytes, as an attachment" } };
const STREAMED = { 200: { description: "Success" } };

const SkillFiles = z.object({ digest: z.string(), files: z.array(FileContent) });
const AtPath = AtVersion.extend({ path: z.string() });
const Between = AtVersion.extend({
  base: AtVersion.shape.version.describe("The version to compare with. Without one, every file is added"),
  baseSkill: z.string().optional().describe("The id of its skill, if that is another"),
});

/** The routes that show, compare and hand out a version's files. */
export function contentRoutes(context: Context): OpenAPIHono<Env> {
  const router = createRouter();

  router.openapi(
    route("get", "/skills/{id}/compare", "List how each file differs between two versions", {
      request: { params: ById, query: Between },
      responses: { 200: jsonOf(z.object({ files: z.array(FileChange) })) },
    }),
    async (c) => {
      const { id } = c.req.valid("param");
      const { version, base, baseSkill = id } = c.req.valid("query");
      const content = await contentOf(context, c.var.user, id, version);
      const earlier = base === undefined ? undefined : await contentOf(context, c.var.user, baseSkill, base);
      return c.json({ files: changesBetween(earlier, content) }, 200);
    },
  );

  const files = route("get", "/skills/{id}/files", "Get a skill's files", {
    request: { params: ById, query: AtVersion },
    responses: STREAMED,
  });
  router.openapi(streamed(router, files, { answer: jsonOf(SkillFiles) }), async (c) => {
    const content = await contentOf(context, c.var.user, c.req.valid("param").id, c.req.valid("query").version);
    return answerInPieces(context, c, filesJson(content));
  });

  const text = route("get", "/skills/{id}/text", "Get one file as text", {
    request: { params: ById, query: AtPath },
    responses: STREAMED,
  });
  router.openapi(streamed(router, text, { answer: jsonOf(FileText) }), async (c) => {
    const { version, path } = c.req.valid("query");
    const content = await contentOf(context, c.var.user, c.req.valid("param").id, version);
    return answerInPieces(context, c, textJson(requireFile(content, path)));
  });

  router.openapi(
    route("get", "/skills/{id}/raw", "Download one file", {
      request: { params: ById, query: AtPath },
      responses: BYTES,
    }),
    async (c) => {
      const { version, path } = c.req.valid("query");
      const content = await contentOf(context, c.var.user, c.req.valid("param").id, version);
      const { body, headers } = fileDownload(content, path);
      return answerInPieces(context, c, body, headers);
    },
  );

  router.openapi(
    route("get", "/skills/{id}/archive", "Download a version as a zip archive", {
      request: { params: ById, query: AtVersion },
      responses: BYTES,
    }),
    async (c) => {
      const content = await contentOf(context, c.var.user, c.req.valid("param").id, c.req.valid("query").version);
      const { body, headers } = archiveDownload(content);
      return answerInPieces(context, c, body, headers);
    },
  );

  return router;
}
