import { FILTERS } from "@skillyard/runtime";
import { Paging, pageOf, Resolution, SkillSummary } from "@skillyard/team/api";
import * as z from "zod";
import { jsonBody, jsonOf, routesWith } from "../http.js";
import { LibraryQuery } from "./library.js";
import { RunRequest } from "./scripts.js";

const route = routesWith({ tags: ["Serving"] });
const named = { params: z.object({ name: z.string().min(1).max(200) }) };
const texts = z.array(z.string()).readonly();
const heading = {
  name: z.string(),
  description: z.string().optional(),
  status: SkillSummary.shape.status,
  tier: z.string(),
};

/** The routes that serve a user's skills. */
export const ROUTES = {
  library: route("get", "/library", "The user's personal, team and core skills, hidden ones too", {
    request: { query: LibraryQuery },
    responses: { 200: jsonOf(pageOf(SkillSummary)) },
  }),
  list: route("get", "/list", "The skills that the user gets, as the skills tool lists them", {
    request: {
      query: Paging.extend({
        filter: z.enum(FILTERS).optional(),
        verbose: z.enum(["true", "false", "1", "0", ""]).optional(),
      }),
    },
    responses: {
      200: jsonOf(
        z.object({
          summary: z.record(z.string(), z.number()),
          filter: z.string(),
          count: z.number(),
          skills: z.array(z.object(heading)),
          nextCursor: z.string().nullable(),
        }),
      ),
    },
  }),
  info: route("get", "/info/{name}", "One skill in detail", {
    request: named,
    responses: { 200: jsonOf(z.object({ ...heading, digest: z.string(), reasons: texts })) },
  }),
  check: route("get", "/check/{name}", "Whether a skill is served, and the requirements that the client must check", {
    request: named,
    responses: {
      200: jsonOf(
        z.object({
          name: z.string(),
          eligible: z.boolean(),
          reasons: texts,
          fixes: texts,
          requires: z.record(z.string(), texts),
        }),
      ),
    },
  }),
  resolve: route("post", "/resolve", "The skills for a request, with their guidance", {
    request: jsonBody(
      z.object({
        message: z.string(),
        limit: z.int().min(1).max(50).optional(),
        minScore: z.number().min(0).max(1).optional(),
        budget: z.int().min(0).optional(),
        explain: z.boolean().optional(),
      }),
    ),
    responses: { 200: jsonOf(Resolution) },
  }),
  tool: route("post", "/tool", "One action of the skills tool, other than install and uninstall", {
    request: jsonBody(z.looseObject({ action: z.string() })),
    responses: { 200: jsonOf(z.object({}), "The action's result") },
  }),
  run: route("post", "/run", "Runs an approved script in the sandbox, if an admin has switched that on", {
    request: jsonBody(RunRequest),
    responses: {
      200: jsonOf(
        z.object({
          script: z.string(),
          digest: z.string(),
          stdout: z.string(),
          stderr: z.string(),
          exitCode: z.number(),
          stopped: z.enum(["timeout", "output-limit", "aborted"]).optional(),
          notice: z.string().optional(),
          durationMs: z.number(),
        }),
      ),
    },
  }),
};
