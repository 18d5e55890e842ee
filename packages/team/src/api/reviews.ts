import { RISKS, SEVERITIES } from "@skillyard/core";
import * as z from "zod";
import { ACTIONS, FileChange, FileText, Finding, Revocation, Signature, State, Terms } from "./skills.js";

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
  tier: z.enum(["personal", "team"]).default("personal"),
  /** What the author said when saving this version. A request's own note is in `history`. */
  message: z.string().default(""),
  /** The newest version that this user may see. */
  newest: z.number().optional(),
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
    /** Code that Skillyard does not start. A script can load it, and the instructions can have an agent run it. */
    otherCode: z.array(z.string()).default([]),
  }),
  /** What its programs can do on a laptop with a sandbox, in sentences: under its approval, or else the offered terms. */
  abilities: z.array(z.string()),
  /** Of content that is not approved: the terms of its last approval or the team's, which hold unless others are sent. */
  offered: Terms.optional(),
  /** The terms of its approval, or else the offered ones, in words; empty for the defaults. */
  termsText: z.string().default(""),
  /** What to compare it with, the most telling first. Publishing it would replace those of the kinds `team` and `core`. */
  bases: z
    .array(
      z.object({
        kind: z.enum(["team", "core", "rejected", "earlier"]),
        skillId: z.string(),
        version: z.number(),
        name: z.string(),
        author: z.string().optional(),
        termsText: z.string().optional(),
      }),
    )
    .default([]),
  /** Set if its approval was revoked. */
  revocation: Revocation.optional(),
  /** The rejection that this request answers. It is `revoked` if it ended an approval. */
  rejection: z
    .object({
      version: z.number(),
      by: z.string(),
      at: z.string(),
      reason: z.string(),
      revoked: z.boolean().optional(),
    })
    .optional(),
  /** Set while the team gets this content. */
  published: z.object({ skillId: z.string(), version: z.number() }).optional(),
  /** What the team would lose if this were published, in sentences. */
  warnings: z.array(z.string()).default([]),
  /** Every file, beside that of the first base. `before` and `after` are left out where it is absent or not shown. */
  files: z.array(
    FileChange.extend({
      /** True if its text is not shown. `omitted` says why. */
      binary: z.boolean(),
      omitted: FileText.shape.omitted,
      before: z.string().optional(),
      after: z.string().optional(),
    }),
  ),
  history: z.array(
    z.object({
      event: z.string(),
      /** Set on a `reject` that ended an approval. */
      revoked: z.boolean().optional(),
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
  /** Of a pending request: whether anyone but its author is a reviewer. */
  hasReviewer: z.boolean().optional(),
  can: z.array(z.enum(ACTIONS)),
}).meta({ id: "ReviewDetail" });
export type ReviewDetail = z.infer<typeof ReviewDetail>;
