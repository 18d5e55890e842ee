import { didYouMean, SkillyardError } from "@skillyard/core";
import * as z from "zod";

// Models in strict function-calling modes send null for the fields that they do not use.
const skillsSchema = z.strictObject({
  action: z.string(),
  skill: z.string().nullish(),
  source: z.string().nullish(),
  query: z.string().nullish(),
  filter: z.string().nullish(),
  verbose: z.boolean().nullish(),
});

/** Checks the input of the `skills` tool. */
export function parseSkillsInput(input: unknown): z.infer<typeof skillsSchema> {
  return parseInput(skillsSchema, input, { action: "info", skill: "weather" });
}

const runSchema = z.strictObject({
  skill: z.string().min(1),
  script: z.string().nullish(),
  args: z.union([z.string(), z.array(z.string())]).nullish(),
  timeout_seconds: z.number().nullish(),
});

/** Checks the input of the `run_skill` tool. */
export function parseRunInput(input: unknown): z.infer<typeof runSchema> {
  return parseInput(runSchema, input, {
    skill: "disk-usage",
    script: "disk-report.sh",
    args: ["."],
    timeout_seconds: 60,
  });
}

/** The field that continues a long result. */
export const offsetField = z.int().min(0).nullish();

/** Checks a tool's input, and says what is wrong with it and what would be right. */
export function parseInput<Input>(schema: z.ZodType<Input>, input: unknown, example: object): Input {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );
  const stray = result.error.issues.flatMap((issue) => (issue.code === "unrecognized_keys" ? issue.keys : []))[0];
  const hint = stray === undefined ? undefined : didYouMean(stray, Object.keys(example));
  throw new SkillyardError("invalid-input", `The input does not fit the tool. ${problems.join("; ")}.`, {
    fix: [hint, `For example: ${JSON.stringify(example)}`].filter(Boolean).join(" "),
  });
}
