import type { OpenAPIHono } from "@hono/zod-openapi";
import {
  Paging,
  Preview,
  pageOf,
  ReviewDetail,
  ReviewSummary,
  SkillDetail,
  Terms,
  WithdrawnSkill,
} from "@skillyard/team/api";
import type { Context as RouteContext } from "hono";
import * as z from "zod";
import type { Context, Env } from "../../context.js";
import { createRouter, jsonBody, jsonOf, routesWith } from "../../http.js";
import { answerInPieces, streamed } from "../../streaming.js";
import { skillDetail } from "../detail.js";
import { endDoubling } from "../publishing/doubled.js";
import { PREVIEWED, preview } from "../publishing/previews.js";
import { publish } from "../publishing/publishing.js";
import { withdrawnSkills } from "../publishing/withdrawn.js";
import { AtVersion, ById, Choices, Note, PreviewId } from "../requests.js";
import { reviewDetail } from "./review-detail.js";
import { reviewJson } from "./review-json.js";
import { reviewQueue } from "./review-queue.js";
import { STEPS, takeStep } from "./reviewing.js";

const route = routesWith({ tags: ["Reviews"] });
const REVIEW = { 200: { description: "Success" } };

const SUMMARIES = {
  request: "Put the newest version up for review",
  withdraw: "Withdraw a request",
  approve: "Approve a request, accepting its findings",
  reject: "Reject a request, or revoke an approval",
};

const StepBody = z.object({
  digest: z.string(),
  revision: z.number().int().min(0).optional().describe("The length of the history that was seen"),
  revoke: z.boolean().optional().describe("Rejecting approved content needs this, or the revision"),
  reason: Note.optional().describe("With a request, the author's note to the reviewer"),
  preview: PreviewId,
  ...Terms.partial().shape,
});

const WithFiles = z.object({ files: z.stringbool().default(true).describe("With false, `files` is left empty") });

const PreviewQuery = AtVersion.extend({
  action: z.enum(PREVIEWED),
  keepOld: z.stringbool().default(false),
  files: z.union([z.array(z.string()), z.string().transform((path) => [path])]).default([]),
});

/** The routes that take a skill from a draft to the team. */
export function reviewRoutes(context: Context): OpenAPIHono<Env> {
  const router = createRouter();

  async function answer(
    c: RouteContext<Env>,
    id: string,
    version: number | undefined,
    withFiles: boolean,
  ): Promise<Response> {
    const { user } = c.var;
    const review = await reviewDetail(context, user, id, version);
    if (!withFiles) return Response.json({ ...review, files: [] });
    return answerInPieces(context, c, await reviewJson(context, user, review));
  }

  const show = route("get", "/skills/{id}/review", "Get all that a reviewer decides on", {
    request: { params: ById, query: AtVersion.extend(WithFiles.shape) },
    responses: REVIEW,
  });
  router.openapi(streamed(router, show, { answer: jsonOf(ReviewDetail) }), (c) => {
    const { version, files } = c.req.valid("query");
    return answer(c, c.req.valid("param").id, version, files);
  });

  for (const type of STEPS) {
    const step = route("post", `/skills/{id}/review/${type}`, SUMMARIES[type], {
      request: { params: ById, query: WithFiles, ...jsonBody(StepBody) },
      responses: REVIEW,
    });
    router.openapi(streamed(router, step, { answer: jsonOf(ReviewDetail) }), async (c) => {
      const { id } = c.req.valid("param");
      const version = await takeStep(context, c.var.user, id, { ...c.req.valid("json"), type });
      return answer(c, id, version, c.req.valid("query").files);
    });
  }

  router.openapi(
    route("get", "/reviews", "List what waits for a decision, or to be published", {
      request: { query: Paging.extend({ state: z.enum(["pending", "approved"]).default("pending") }) },
      responses: { 200: jsonOf(pageOf(ReviewSummary)) },
    }),
    async (c) => c.json(await reviewQueue(context, c.var.user, c.req.valid("query")), 200),
  );

  router.openapi(
    route("post", "/skills/{id}/publish", "Publish an approved version to the team", {
      request: { params: ById, ...jsonBody(Choices.extend({ digest: z.string() })) },
      responses: { 200: jsonOf(SkillDetail, "The team skill") },
    }),
    async (c) => {
      const { digest, ...choices } = c.req.valid("json");
      const id = await publish(context, c.var.user, c.req.valid("param").id, digest, choices);
      return c.json(await skillDetail(context, c.var.user, id), 200);
    },
  );

  router.openapi(
    route("get", "/skills/{id}/preview", "See what would be served after a change", {
      request: { params: ById, query: PreviewQuery },
      responses: { 200: jsonOf(Preview) },
    }),
    async (c) => c.json(await preview(context, c.var.user, c.req.valid("param").id, c.req.valid("query")), 200),
  );

  router.openapi(
    route("post", "/skills/{id}/doubled", "Withdraw an old name that the home lists as doubled, or keep it", {
      request: { params: ById, ...jsonBody(Choices.extend({ successorId: z.string() })) },
      responses: { 204: { description: "Done" } },
    }),
    async (c) => {
      await endDoubling(context, c.var.user, c.req.valid("param").id, c.req.valid("json"));
      return c.body(null, 204);
    },
  );

  router.openapi(
    route("get", "/withdrawn", "List the team skills that nobody gets", {
      request: { query: Paging.extend({ q: z.string().max(200).optional() }) },
      responses: { 200: jsonOf(pageOf(WithdrawnSkill)) },
    }),
    async (c) => c.json(await withdrawnSkills(context.store.db, c.var.user, c.req.valid("query")), 200),
  );

  return router;
}
