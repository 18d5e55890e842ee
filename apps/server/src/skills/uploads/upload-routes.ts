import type { OpenAPIHono } from "@hono/zod-openapi";
import { Analysis, SkillDetail } from "@skillyard/team/api";
import * as z from "zod";
import type { Context, Env } from "../../context.js";
import { createRouter, jsonOf, routesWith } from "../../http.js";
import { streamed } from "../../streaming.js";
import { inspectUpload } from "../audits/inspections.js";
import { skillDetail } from "../detail.js";
import { createSkill, saveSkill } from "../editing.js";
import { ARCHIVE, ById, SKILL_BODIES, skillBody } from "../requests.js";
import { withUpload } from "./receiving.js";

const route = routesWith({ tags: ["Skills"] });
const CREATED = { 201: jsonOf(SkillDetail, "The new personal skill") };

/** The routes that carry a skill's content, which may be large. */
export function uploadRoutes(context: Context): OpenAPIHono<Env> {
  const router = createRouter();

  const create = route("post", "/skills", "Create a personal skill", { responses: CREATED });
  router.openapi(streamed(router, create, { body: skillBody(SKILL_BODIES.create) }), async (c) => {
    const { user } = c.var;
    const id = await withUpload(context, { kind: "create", request: c.req.raw, user }, (upload, { message }) =>
      createSkill(context, user, upload, { message }),
    );
    return c.json(await skillDetail(context, user, id), 201);
  });

  const unpack = route("post", "/skills/upload", "Create a personal skill from an archive", {
    request: { query: z.object({ filename: z.string().optional() }) },
    responses: CREATED,
  });
  router.openapi(streamed(router, unpack, { body: ARCHIVE }), async (c) => {
    const [{ user }, { filename }] = [c.var, c.req.valid("query")];
    const id = await withUpload(context, { kind: "archive", filename, request: c.req.raw, user }, (upload) =>
      createSkill(context, user, upload),
    );
    return c.json(await skillDetail(context, user, id), 201);
  });

  const save = route("put", "/skills/{id}", "Save a new version of a personal skill", {
    request: { params: ById },
    responses: { 200: jsonOf(SkillDetail) },
  });
  router.openapi(streamed(router, save, { body: skillBody(SKILL_BODIES.save) }), async (c) => {
    const [{ user }, { id }] = [c.var, c.req.valid("param")];
    const version = await withUpload(
      context,
      { kind: "save", request: c.req.raw, user, skill: id },
      (upload, { baseDigest = "", baseVersion, message }) =>
        saveSkill(context, user, id, { upload, baseDigest, baseVersion, message }),
    );
    return c.json(await skillDetail(context, user, id, version), 200);
  });

  const check = route("post", "/audit", "Lint and audit files without saving them", {
    request: { query: z.object({ skill: z.string().optional().describe("Your skill, whose files a hash may name") }) },
    responses: { 200: jsonOf(Analysis) },
  });
  router.openapi(streamed(router, check, { body: skillBody(SKILL_BODIES.check) }), async (c) => {
    const [{ user }, { skill }, request] = [c.var, c.req.valid("query"), c.req.raw];
    const analysis = await withUpload(context, { kind: "check", request, user, skill }, (upload) =>
      inspectUpload(context, user, upload, request.signal),
    );
    return c.json(analysis, 200);
  });

  return router;
}
