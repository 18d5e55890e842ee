import type { OpenAPIHono } from "@hono/zod-openapi";
import { slugOf } from "@skillyard/core";
import { Analysis, FileContent, SkillDetail } from "@skillyard/team/api";
import * as z from "zod";
import type { Context, Env } from "../context.js";
import { createRouter, jsonBody, jsonOf, routesWith } from "../http.js";
import { uploadOfArchive } from "./archives.js";
import { skillDetail, skillFiles } from "./detail.js";
import { notFound } from "./dossier.js";
import { createSkill, deleteSkill, findOwn, forkSkill, rollBack, saveSkill } from "./editing.js";
import { inspectUpload } from "./inspector.js";
import { purgeRoutes } from "./purge-routes.js";
import { ARCHIVE, AtVersion, ById, Files, Note, VersionNumber } from "./requests.js";
import { reviewRoutes } from "./review-routes.js";
import { uploadOf } from "./uploads.js";

const route = routesWith({ tags: ["Skills"] });
const FOUND = { 200: jsonOf(SkillDetail) };
const CREATED = { 201: jsonOf(SkillDetail, "The new personal skill") };

/** The routes that write, read, review and publish skills. */
export function skillRoutes(context: Context): OpenAPIHono<Env> {
  const router = createRouter();

  router.openapi(
    route("post", "/skills", "Create a personal skill", {
      request: jsonBody(Files.extend({ message: Note.optional() })),
      responses: CREATED,
    }),
    async (c) => {
      const body = c.req.valid("json");
      const id = await createSkill(context, c.var.user, uploadOf(body), { message: body.message });
      return c.json(await skillDetail(context, c.var.user, id), 201);
    },
  );

  router.openapi(
    route("post", "/skills/upload", "Create a personal skill from an archive", {
      request: { query: z.object({ filename: z.string().optional() }), body: ARCHIVE },
      responses: CREATED,
    }),
    async (c) => {
      const upload = await uploadOfArchive(new Uint8Array(await c.req.arrayBuffer()), c.req.valid("query").filename);
      return c.json(await skillDetail(context, c.var.user, await createSkill(context, c.var.user, upload)), 201);
    },
  );

  router.openapi(
    route("get", "/skills/{id}", "Describe a skill", { request: { params: ById, query: AtVersion }, responses: FOUND }),
    async (c) =>
      c.json(await skillDetail(context, c.var.user, c.req.valid("param").id, c.req.valid("query").version), 200),
  );

  router.openapi(
    route("get", "/skills/{id}/files", "Get a skill's files", {
      request: { params: ById, query: AtVersion },
      responses: { 200: jsonOf(z.object({ digest: z.string(), files: z.array(FileContent) })) },
    }),
    async (c) =>
      c.json(await skillFiles(context, c.var.user, c.req.valid("param").id, c.req.valid("query").version), 200),
  );

  router.openapi(
    route("put", "/skills/{id}", "Save a new version of a personal skill", {
      request: {
        params: ById,
        ...jsonBody(
          z.object({
            files: z.array(FileContent),
            baseDigest: z.string(),
            baseVersion: VersionNumber.optional(),
            message: Note.optional(),
          }),
        ),
      },
      responses: FOUND,
    }),
    async (c) => {
      const [{ id }, body] = [c.req.valid("param"), c.req.valid("json")];
      const version = await saveSkill(context, c.var.user, id, { ...body, upload: uploadOf(body) });
      return c.json(await skillDetail(context, c.var.user, id, version), 200);
    },
  );

  router.openapi(
    route("delete", "/skills/{id}", "Delete a personal skill, or withdraw a team skill", {
      request: { params: ById, query: z.object({ baseVersion: AtVersion.shape.version }) },
      responses: { 204: { description: "Done" } },
    }),
    async (c) => {
      await deleteSkill(context, c.var.user, c.req.valid("param").id, c.req.valid("query").baseVersion);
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
      request: { params: ById, ...jsonBody(z.object({ version: VersionNumber })) },
      responses: FOUND,
    }),
    async (c) => {
      const { id } = c.req.valid("param");
      await rollBack(context, c.var.user, id, c.req.valid("json").version);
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

  router.openapi(
    route("post", "/audit", "Lint and audit files without saving them", {
      request: jsonBody(Files),
      responses: { 200: jsonOf(Analysis) },
    }),
    (c) => c.json(inspectUpload(context, uploadOf(c.req.valid("json"))), 200),
  );

  router.route("/", reviewRoutes(context));
  router.route("/", purgeRoutes(context));
  return router;
}
