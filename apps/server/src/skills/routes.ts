import type { OpenAPIHono } from "@hono/zod-openapi";
import { slugOf } from "@skillyard/core";
import { SkillDetail } from "@skillyard/team/api";
import * as z from "zod";
import type { Context, Env } from "../context.js";
import { createRouter, jsonBody, jsonOf, routesWith } from "../http.js";
import { skillDetail } from "./detail.js";
import { deleteSkill, findOwn, forkSkill, rollBack } from "./editing.js";
import { contentRoutes } from "./files/content-routes.js";
import { purgeRoutes } from "./publishing/purge-routes.js";
import { AtVersion, ById, Choices, PreviewId, VersionNumber } from "./requests.js";
import { reviewRoutes } from "./review/review-routes.js";
import { notFound } from "./storage/dossier.js";
import { uploadRoutes } from "./uploads/upload-routes.js";

const route = routesWith({ tags: ["Skills"] });
const FOUND = { 200: jsonOf(SkillDetail) };
const CREATED = { 201: jsonOf(SkillDetail, "The new personal skill") };

/** The routes that write, read, review and publish skills. */
export function skillRoutes(context: Context): OpenAPIHono<Env> {
  const router = createRouter();

  router.openapi(
    route("get", "/skills/{id}", "Describe a skill", { request: { params: ById, query: AtVersion }, responses: FOUND }),
    async (c) =>
      c.json(await skillDetail(context, c.var.user, c.req.valid("param").id, c.req.valid("query").version), 200),
  );

  router.openapi(
    route("delete", "/skills/{id}", "Delete a personal skill, or withdraw a team skill", {
      request: { params: ById, query: z.object({ baseVersion: AtVersion.shape.version, preview: PreviewId }) },
      responses: { 204: { description: "Done" } },
    }),
    async (c) => {
      await deleteSkill(context, c.var.user, c.req.valid("param").id, c.req.valid("query"));
      return c.body(null, 204);
    },
  );

  router.openapi(
    route("post", "/skills/{id}/fork", "Copy a team or core skill to a personal draft", {
      request: { params: ById },
      responses: CREATED,
    }),
    async (c) => {
      const id = await forkSkill(context, c.var.user, c.req.valid("param").id);
      return c.json(await skillDetail(context, c.var.user, id), 201);
    },
  );

  router.openapi(
    route("post", "/skills/{id}/rollback", "Make an earlier version the newest", {
      request: { params: ById, ...jsonBody(Choices.extend({ version: VersionNumber })) },
      responses: FOUND,
    }),
    async (c) => {
      const { id } = c.req.valid("param");
      const { version, ...choices } = c.req.valid("json");
      await rollBack(context, c.var.user, id, version, choices);
      return c.json(await skillDetail(context, c.var.user, id), 200);
    },
  );

  router.openapi(
    route("get", "/mine/{slug}", "Find your personal skill of a name", {
      request: { params: z.object({ slug: z.string() }) },
      responses: FOUND,
    }),
    async (c) => {
      const id = await findOwn(context.store.db, c.var.user, slugOf(c.req.valid("param").slug));
      if (id === undefined) throw notFound();
      return c.json(await skillDetail(context, c.var.user, id), 200);
    },
  );

  router.route("/", uploadRoutes(context));
  router.route("/", contentRoutes(context));
  router.route("/", reviewRoutes(context));
  router.route("/", purgeRoutes(context));
  return router;
}
