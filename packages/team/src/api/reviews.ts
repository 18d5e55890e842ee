import { RISKS, SEVERITIES } from "@skillyard/core";
import * as z from "zod";
import { ACTIONS, Finding, Signature, State, Terms } from "./skills.js";

/** A review in the queue. */
export const ReviewSummary = z
  .object({
    skillId: z.string(),
    name: z.string(),
    author: z.string(),
    version: z.number(),
    digest: z.string(),
    state: State,
    /** Absent until the analysis ends. */
    risk: z.enum(RISKS).optional(),
    requestedAt: z.string().optional(),
  })
  .meta({ id: "ReviewSummary" });
export type ReviewSummary = z.infer<typeof ReviewSummary>;

/** All that a reviewer decides on. */
export const ReviewDetail = ReviewSummary.extend({
  signature: Signature.optional(),
  findings: z.array(Finding),
  ai: z
    .union([
      z.object({
        reviewed: z.literal(true),
        risk: z.enum(RISKS),
        summary: z.string(),
        model: z.string().optional(),
        findings: z.array(
          z.object({
            severity: z.enum(SEVERITIES),
            description: z.string(),
            file: z.string().optional(),
            line: z.number().optional(),
          }),
        ),
      }),
      z.object({ reviewed: z.literal(false), reason: z.string() }),
    ])
    .optional(),
  grants: z.object({
    scripts: z.array(z.string()),
    binaries: z.array(z.string()),
    secrets: z.array(z.string()),
    /** Such as `skill.go`, `mcp.json` or an OpenAPI document, whose tools laptops may then start and call. */
    toolFiles: z.array(z.string()),
  }),
  /** What its programs can do on a laptop with a sandbox, in sentences: under its approval, or else the offered terms. */
  abilities: z.array(z.string()),
  /** Of content that is not approved: the terms of the skill's last approval, which hold again unless others are sent. */
  offered: Terms.optional(),
  /** Every file, beside the last approved version's. `before` and `after` are left out where it is absent or binary. */
  files: z.array(
    z.object({
      path: z.string(),
      change: z.enum(["added", "changed", "removed", "unchanged"]),
      binary: z.boolean(),
      before: z.string().optional(),
      after: z.string().optional(),
    }),
  ),
  history: z.array(
    z.object({
      event: z.string(),
      by: z.string(),
      at: z.string(),
      reason: z.string().optional(),
      terms: Terms.optional(),
      /** The terms in words; empty for the defaults. */
      termsText: z.string().optional(),
    }),
  ),
  /** Why this user cannot approve now; empty when they can. */
  obstacles: z.array(z.string()),
  can: z.array(z.enum(ACTIONS)),
}).meta({ id: "ReviewDetail" });
export type ReviewDetail = z.infer<typeof ReviewDetail>;
