import * as z from "zod";

/** The body of every failure. */
export const Failure = z
  .object({
    error: z.object({
      code: z.string(),
      message: z.string(),
      fix: z.string(),
      fields: z
        .array(z.object({ name: z.string(), message: z.string() }))
        .optional()
        .describe("The parts of the request that are at fault, each by its dotted path"),
    }),
  })
  .meta({ id: "Failure" });
export type Failure = z.infer<typeof Failure>;

/** The query of a paged list. */
export const Paging = z.object({
  cursor: z.string().max(200).optional(),
  limit: z.coerce.number().int().min(1).max(500).default(50),
});

/** One page of a list. `nextCursor` is null on the last. */
export interface Page<Item> {
  items: Item[];
  total: number;
  nextCursor: string | null;
}

/** The schema of a page of some items. */
export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ items: z.array(item), total: z.number(), nextCursor: z.string().nullable() });
}
