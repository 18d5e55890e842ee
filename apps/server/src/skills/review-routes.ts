import type { OpenAPIHono } from "@hono/zod-openapi";
import { Paging, pageOf, ReviewDetail, ReviewSummary, SkillDetail, Terms } from "@skillyard/team/api";
import * as z from "zod";
import type { Context, Env } from "../context.js";
import { createRouter, jsonBody, jsonOf, routesWith } from "../http.js";
import { skillDetail } from "./detail.js";
import { publish } from "./publishing.js";
import { AtVersion, ById, Note } from "./requests.js";
import { reviewDetail } from "./review-detail.js";
import { reviewQueue } from "./review-queue.js";
import { STEPS, takeStep } from "./reviewing.js";

const route = routesWith({ tags: ["Reviews"] });
const REVIEW = { 200: jsonOf(ReviewDetail) };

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
  reason: Note.optional(),
  ...Terms.partial().shape,
});

/** The routes that take a skill from a draft to the team. */
export function reviewRoutes(context: Context): OpenAPIHono<Env> {
  const router = createRouter();

  router.openapi(
    route("get", "/skills/{id}/review", "Get all that a reviewer decides on", {
      request: { params: ById, query: AtVersion },
      responses: REVIEW,
    }),
    async (c) =>
      c.json(await reviewDetail(context, c.var.user, c.req.valid("param").id, c.req.valid("query").version), 200),
  );

  for (const type of STEPS) {
    router.openapi(
      route("post", `/skills/{id}/review/${type}`, SUMMARIES[type], {
        request: { params: ById, ...jsonBody(StepBody) },
        responses: REVIEW,
      }),
      async (c) => {
        const { id } = c.req.valid("param");
        const version = await takeStep(context, c.var.user, id, { ...c.req.valid("json"), type });
        return c.json(await reviewDetail(context, c.var.user, id, version), 200);
      },
    );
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
      request: { params: ById, ...jsonBody(z.object({ digest: z.string() })) },
      responses: { 200: jsonOf(SkillDetail, "The team skill") },
    }),
    async (c) => {
      const id = await publish(context, c.var.user, c.req.valid("param").id, c.req.valid("json").digest);
      return c.json(await skillDetail(context, c.var.user, id), 200);
    },
  );

  return router;
}
