import { type Diagnostic, isRecord, messageOf, type SkillFile } from "@skillyard/core";
import { requireText } from "@skillyard/core/internal";
import { parse, YAMLParseError } from "yaml";
import * as z from "zod";

/** A request, and whether the skill should answer it. */
export interface TriggerCase {
  query: string;
  shouldTrigger: boolean;
}

const EVAL_FILE = /^evals\/.+\.(?:json|jsonl|ya?ml)$/i;
const EXAMPLE = '[{ "query": "brew me some tea", "should_trigger": true }]';

const request = z.string().trim().min(1);
const row = z
  .object({
    query: request.optional(),
    prompt: request.optional(),
    q: request.optional(),
    should_trigger: z.boolean().optional(),
    shouldTrigger: z.boolean().optional(),
    expect: z.enum(["trigger", "no-trigger"]).optional(),
  })
  .refine(({ query, prompt, q }) => query ?? prompt ?? q, "it has no query");
const rows = z.array(z.union([request.transform((query): z.infer<typeof row> => ({ query })), row]));

/** Reads the trigger cases in a skill's `evals/`. Files there that hold something else, such as fixtures, are passed over. */
export function readTriggerCases(
  files: readonly SkillFile[],
  dir: string,
): { cases: TriggerCase[]; diagnostics: Diagnostic[] } {
  const cases: TriggerCase[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const { path, bytes } of files.filter((file) => EVAL_FILE.test(file.path))) {
    const isDirect = path.split("/").length === 2;
    try {
      cases.push(...casesIn(documentOf(path, requireText(bytes, "invalid-evals").text)));
    } catch (error) {
      if (!isDirect) continue;
      const line = error instanceof YAMLParseError ? error.linePos?.[0].line : undefined;
      const cause =
        error instanceof z.ZodError
          ? `case ${Number(error.issues[0]?.path[0] ?? 0) + 1} is not a request with true or false`
          : messageOf(error).split("\n")[0];
      diagnostics.push({
        code: "invalid-evals",
        severity: "error",
        file: `${dir}/${path}`,
        line,
        message: `The cases cannot be read: ${cause}`,
        fix: `Write them like this: ${EXAMPLE}`,
      });
    }
  }
  return { cases, diagnostics };
}

function documentOf(path: string, text: string): unknown {
  if (/\.jsonl$/i.test(path)) return text.split("\n").flatMap((line) => (line.trim() === "" ? [] : [JSON.parse(line)]));
  // YAML reads JSON too, and forgives its trailing commas. It has no tabs for indentation.
  return parse(/\.json$/i.test(path) ? text.replaceAll("\t", " ") : text, { logLevel: "error" });
}

function casesIn(document: unknown): TriggerCase[] {
  if (Array.isArray(document)) return listOf(document, true);
  if (!isRecord(document)) return [];
  return Object.entries(document).flatMap(([key, value]) => {
    const name = key.toLowerCase().replace(/[^a-z]/g, "");
    if (name === "shouldnottrigger") return listOf(value, false);
    return ["shouldtrigger", "evals", "queries", "cases"].includes(name) ? listOf(value, true) : [];
  });
}

function listOf(list: unknown, byDefault: boolean): TriggerCase[] {
  return rows.parse(list ?? []).map(({ query, prompt, q, should_trigger, shouldTrigger, expect }) => ({
    query: query ?? prompt ?? q ?? "",
    shouldTrigger: should_trigger ?? shouldTrigger ?? (expect ? expect === "trigger" : byDefault),
  }));
}
