import { SEVERITIES } from "@skillyard/core";
import * as z from "zod";

/** Where a review stands. */
export const State = z.enum(["draft", "pending", "approved", "rejected"]);
const Entries = z.array(z.string().max(1024)).max(100).readonly();

/** The limits of an approval. Each key of `permissions` takes the place of the one that the skill declares. */
export const Terms = z.object({
  readOnly: z.boolean(),
  offline: z.boolean(),
  unconfined: z.boolean().optional(),
  permissions: z
    .strictObject({
      read: Entries.optional(),
      write: Entries.optional(),
      network: Entries.or(z.literal(false)).optional(),
    })
    .optional(),
});
export type Terms = z.infer<typeof Terms>;

/** A file with its content: as `utf8` if it is UTF-8 without a NUL, else as `base64`. */
export const FileContent = z
  .object({
    path: z.string(),
    content: z.string(),
    encoding: z.enum(["utf8", "base64"]).default("utf8"),
    executable: z.boolean().default(false),
  })
  .meta({ id: "FileContent" });
export type FileContent = z.infer<typeof FileContent>;

/** One concern of the audit. */
export const Finding = z
  .object({
    rule: z.string(),
    severity: z.enum(SEVERITIES),
    flags: z.boolean(),
    file: z.string(),
    line: z.number(),
    column: z.number(),
    match: z.string(),
    message: z.string(),
    consequence: z.string().optional(),
    fingerprint: z.string().optional(),
    accepted: z.string().optional(),
  })
  .meta({ id: "Finding" });
export type Finding = z.infer<typeof Finding>;

/** Something that lint or the parser has to say. */
export const Diagnostic = z
  .object({
    code: z.string(),
    severity: z.enum(["error", "warning", "info"]),
    message: z.string(),
    fix: z.string().optional(),
    line: z.number().optional(),
  })
  .meta({ id: "Diagnostic" });
export type Diagnostic = z.infer<typeof Diagnostic>;

/** How a signed skill stands to its signature, and to the server's publishers. */
export const Signature = z
  .object({
    state: z.enum(["verified", "unknown-publisher", "invalid"]),
    /** Only when verified: the name that the server's admin gave the publisher. */
    publisher: z.string().optional(),
    reason: z.string().optional(),
  })
  .meta({ id: "Signature" });
export type Signature = z.infer<typeof Signature>;

/** Who ended an approval, when and why. The state of that content is `rejected`. */
export const Revocation = z.object({ by: z.string(), at: z.string(), reason: z.string() }).meta({ id: "Revocation" });
export type Revocation = z.infer<typeof Revocation>;

/** A skill in the library. A core skill's id is `core:<slug>`. */
export const SkillSummary = z
  .object({
    id: z.string(),
    name: z.string(),
    slug: z.string(),
    description: z.string(),
    emoji: z.string().optional(),
    tier: z.enum(["personal", "team", "core"]),
    /** The name of a personal skill's owner. */
    owner: z.string().optional(),
    /** Of the version that is served. Requirements are the client's to check. */
    status: z.enum(["eligible", "ineligible", "flagged", "whitelisted"]),
    /** In the library, of the version that is served; else of the one that is shown. */
    signature: Signature.optional(),
    /** Of the current version: the one that a team skill serves, else the newest. */
    state: State,
    /** Set if that version's approval was revoked. */
    revocation: Revocation.optional(),
    /** The tier of the namesake that this user gets instead. */
    hiddenBy: z.enum(["personal", "team"]).optional(),
    updatedAt: z.string().optional(),
  })
  .meta({ id: "SkillSummary" });
export type SkillSummary = z.infer<typeof SkillSummary>;

/** What a user can do with a skill. */
export const ACTIONS = [
  "edit",
  "delete",
  "fork",
  "request",
  "withdraw",
  "approve",
  "reject",
  "publish",
  "rollback",
  "purge",
] as const;

/** One immutable version. */
export const Version = z
  .object({
    number: z.number(),
    digest: z.string(),
    author: z.string(),
    message: z.string(),
    state: State,
    revocation: Revocation.optional(),
    served: z.boolean(),
    /** The skill was rolled back from this content, and never falls back to it. */
    rolledBack: z.boolean().default(false),
    /** The terms of its approval in words; empty for the defaults. */
    termsText: z.string().default(""),
    createdAt: z.string(),
    /** What the user can do with the skill at this version. */
    can: z.array(z.enum(ACTIONS)).default([]),
  })
  .meta({ id: "Version" });
export type Version = z.infer<typeof Version>;

/** Why a team skill serves nothing, and since when. After `revoked`, no version is left to fall back to. */
export const Unserved = z.object({
  cause: z.enum(["withdrawn", "renamed", "revoked"]),
  at: z.string(),
  /** The skill with the new name. */
  successor: z.object({ id: z.string(), slug: z.string() }).optional(),
});
export type Unserved = z.infer<typeof Unserved>;

/** A team skill that nobody gets. */
export const WithdrawnSkill = Unserved.extend({ id: z.string(), slug: z.string() }).meta({ id: "WithdrawnSkill" });
export type WithdrawnSkill = z.infer<typeof WithdrawnSkill>;

/** A skill at one version: the current one, unless another was asked for. */
export const SkillDetail = SkillSummary.extend({
  version: z.number(),
  /** The number of the current version. */
  current: z.number().optional(),
  digest: z.string(),
  body: z.string(),
  files: z.array(z.object({ path: z.string(), size: z.number(), executable: z.boolean(), hash: z.string() })),
  /** Such as `binary: jq`, each with the ways to meet it. */
  requirements: z.array(z.object({ requirement: z.string(), fixes: z.array(z.string()) })),
  findings: z.array(Finding),
  diagnostics: z.array(Diagnostic),
  /** Newest first. */
  versions: z.array(Version),
  /** The numbers of a team skill's revoked versions, for a user who may not read them. */
  revoked: z.array(z.number()).optional(),
  /** The versions that an admin has purged, newest first. */
  purged: z.array(z.object({ number: z.number(), at: z.string() })).default([]),
  /** Of content that is not approved: the terms that its approval will get, unless the reviewer sets others. */
  carriedTermsText: z.string().optional(),
  unserved: Unserved.optional(),
  /** The id of the namesake that this user gets instead. */
  hiddenById: z.string().optional(),
  /** For its owner: the namesake that their agents do not get because of this skill. */
  hides: z
    .object({
      id: z.string(),
      tier: z.enum(["team", "core"]),
      version: z.number(),
      author: z.string().optional(),
      isSame: z.boolean(),
    })
    .optional(),
  can: z.array(z.enum(ACTIONS)),
}).meta({ id: "SkillDetail" });
export type SkillDetail = z.infer<typeof SkillDetail>;

/** What a purge of one version would do. */
export const PurgePlan = z
  .object({
    /** How many versions have this very content, in any skill. All of them go. */
    versions: z.number(),
    /** The files that would stay, each with the number of other versions that hold it. */
    shared: z.array(z.object({ path: z.string(), versions: z.number() })),
  })
  .meta({ id: "PurgePlan" });
export type PurgePlan = z.infer<typeof PurgePlan>;

/** How one file differs between two versions. `change` is about its bytes. */
export const FileChange = z
  .object({
    path: z.string(),
    change: z.enum(["added", "changed", "removed", "unchanged"]),
    /** Only if the file has become executable, or has ceased to be. */
    executable: z.boolean().optional(),
  })
  .meta({ id: "FileChange" });
export type FileChange = z.infer<typeof FileChange>;

/** A file as text, or why it is not given so. */
export const FileText = z
  .object({ size: z.number(), text: z.string().optional(), omitted: z.enum(["binary", "too-large"]).optional() })
  .meta({ id: "FileText" });
export type FileText = z.infer<typeof FileText>;

const Served = z.object({
  version: z.number(),
  /** The earlier version whose content it has. */
  sameAs: z.number().optional(),
  author: z.string(),
  approved: z.boolean(),
  /** Empty for the defaults. */
  termsText: z.string(),
});

/** What would be served after a change. */
export const Preview = z
  .object({
    /** Send it with the change as `preview`, and the change is refused unless this still holds. */
    id: z.string(),
    /** Each is of the `team` skill of that name, or of that `owner`'s personal one. What is absent is not served. */
    effects: z.array(
      z.object({
        team: z.string().optional(),
        owner: z.string().optional(),
        before: Served.optional(),
        after: Served.optional(),
      }),
    ),
    warnings: z.array(z.string()),
  })
  .meta({ id: "Preview" });
export type Preview = z.infer<typeof Preview>;
