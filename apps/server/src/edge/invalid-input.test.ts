import { expect, test } from "vitest";
import * as z from "zod";
import { invalidFields } from "./invalid-input.js";

test.for([
  [z.string().max(2000), "x".repeat(2001), "Use at most 2,000 characters."],
  [z.string().min(10), "short", "Use at least 10 characters."],
  [z.string().trim().min(1), " ", "Fill this in."],
  [z.array(z.string()).max(2), ["a", "b", "c"], "Give at most 2 entries."],
  [z.number().positive(), 0, "Give more than 0."],
  [z.int(), 1.5, "Give a whole number."],
  [z.string(), undefined, "Give text."],
  [z.enum(["read", "full"]), "all", "Choose one of: read, full."],
  [z.strictObject({}), { scopes: 1 }, "Leave out scopes."],
  [z.url(), "example", "Give a whole address, such as https://example.com."],
  [z.string().regex(/^a$/), "b", "Check how this is written."],
  [z.union([z.string(), z.number()]), true, "Check how this is written."],
  [z.string().regex(/^a$/, "use an a"), "b", "Use an a."],
])("a failed check says what to do: %#", ([schema, value, message]) => {
  const { error } = z.object({ terms: z.array(schema) }).safeParse({ terms: [value] });
  expect(invalidFields(error)).toEqual([{ name: "terms.0", message }]);
});
