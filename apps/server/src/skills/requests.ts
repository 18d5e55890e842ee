import type { RouteConfig } from "@hono/zod-openapi";
import { FileContent } from "@skillyard/team/api";
import * as z from "zod";

/** The path of a route about one skill. */
export const ById = z.object({ id: z.string() });

/** The number of a version. */
export const VersionNumber = z.number().int().min(1);

/** The query that picks a version. */
export const AtVersion = z.object({ version: z.coerce.number().int().min(1).optional() });

/** Ties a change to its preview. */
export const PreviewId = z
  .string()
  .optional()
  .describe("The id of a preview. If that no longer holds, nothing changes");

/** What an admin can say with a version that the team is to get. */
export const Choices = z.object({
  keepOld: z.boolean().optional().describe("After a rename, leaves the other name in the team too"),
  preview: PreviewId,
});

/** A person's message or reason. PostgreSQL cannot store a NUL. */
export const Note = z
  .string()
  .max(2000)
  .refine((text) => !text.includes("\0"), "Must not hold a NUL character");

/** A file with its content, or the form's part that holds it, or the hash of one that the server has from this user. */
export const SentFile = FileContent.partial({ content: true })
  .extend({
    part: z.string().optional(),
    hash: z
      .string()
      .regex(/^[0-9a-f]{64}$/)
      .optional(),
  })
  .refine(({ content, part, hash }) => [content, part, hash].filter((given) => given !== undefined).length === 1, {
    message: "Give one of content, part and hash",
    path: ["content"],
  })
  .meta({ id: "SentFile" });
export type SentFile = z.infer<typeof SentFile>;

const files = z.array(SentFile);
/** Names a skill whose files do not. */
const folder = z.string().max(1024).optional();

/** The bodies that carry a skill. A thread checks them, and not the router. */
export const SKILL_BODIES = {
  create: z.object({ files, folder, message: Note.optional() }),
  save: z.object({
    files,
    baseDigest: z.string().max(100),
    baseVersion: VersionNumber.optional(),
    message: Note.optional(),
  }),
  check: z.object({ files, folder }),
};

/** Describes one of those, as JSON or as a form. */
export function skillBody(skill: z.ZodType): NonNullable<RouteConfig["request"]>["body"] {
  const part = z.string().meta({ format: "binary" });
  return {
    required: true,
    description: 'JSON, or a form with that JSON in the part "skill" and each file\'s bytes in the part that it names',
    content: {
      "application/json": { schema: skill },
      "multipart/form-data": { schema: z.object({ skill }).catchall(part) },
    },
  };
}

/** Describes a body that is an archive. */
export const ARCHIVE: NonNullable<RouteConfig["request"]>["body"] = {
  description: "A zip, tar, tar.gz or tar.bz2 archive of one skill",
  content: { "application/octet-stream": { schema: { type: "string", format: "binary" } } },
};
