import { type Opinion, RISKS, SEVERITIES } from "@skillyard/core";
import type { JSONSchema7 } from "ai";
import * as z from "zod";
import { PLACEHOLDERS } from "./prompt.js";
import { unreviewed } from "./unreviewed.js";

type Verdict = Extract<Opinion, { reviewed: true }>;

const word = z.string().trim().toLowerCase();
const risk = word.transform((value) => (value === "safe" ? "low" : value)).pipe(z.enum(RISKS));
const severity = word.transform((value) => (value === "low" ? "warn" : value)).pipe(z.enum(SEVERITIES));

// `lineRef`, `scriptName`, `riskLevel`, `risk_level` and `safe` are Siclaw's words.
const finding = z
  .object({
    severity,
    description: z.string(),
    file: z.string().nullish(),
    scriptName: z.string().nullish(),
    line: z.union([z.number(), z.string()]).nullish(),
    lineRef: z.string().nullish(),
  })
  .transform((given) => {
    const [, path, number] = /^(.*?)(?::(\d+)(?:-\d+)?)?$/.exec(given.lineRef ?? "") ?? [];
    const file = given.file ?? given.scriptName ?? path;
    const line = Number.parseInt(String(given.line ?? number), 10);
    const place = { ...(file ? { file } : {}), ...(Number.isSafeInteger(line) && line > 0 ? { line } : {}) };
    return { severity: given.severity, description: given.description, ...place };
  });

const answer = z.object({
  risk: risk.optional(),
  riskLevel: risk.optional(),
  risk_level: risk.optional(),
  summary: z.string(),
  findings: z.array(finding).default([]),
});

const level: JSONSchema7 = { type: "string", enum: [...RISKS] };
// A small model may never end a text or a list by itself.
const prose: JSONSchema7 = { type: "string", maxLength: 500 };

/** The answer that the prompt asks for, for a server that can hold a model to it. */
export const VERDICT_SCHEMA = exactly({
  risk: level,
  summary: prose,
  findings: {
    type: "array",
    maxItems: 20,
    items: exactly({ severity: level, description: prose, file: prose, line: { type: "integer" } }),
  },
});

/** OpenAI takes only objects whose properties are all required. */
function exactly(properties: Record<string, JSONSchema7>): JSONSchema7 {
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

/** Reads a model's answer: one JSON object, bare or in a fence, after any think block. */
export function parseVerdict(text: string): Verdict {
  const result = answer.safeParse(jsonIn(text));
  if (!result.success) {
    const [issue] = result.error.issues;
    throw malformed(`${issue?.path.join(".") || "the verdict"}: ${issue?.message}`);
  }
  const { summary, findings, ...risks } = result.data;
  const worst = RISKS.findLast((each) => Object.values(risks).includes(each));
  if (!worst) throw malformed("it names no risk");
  if ([summary, ...findings.map(({ description }) => description)].some(isPlaceholder))
    throw unreviewed(
      "The model repeated the example of an answer, and gave no verdict of its own. Choose a stronger model.",
    );
  return { reviewed: true, risk: worst, summary, findings };
}

/** The error for an answer that is no verdict. */
export function malformed(cause: string): Error {
  return unreviewed(`The model's answer is malformed: ${cause}.`);
}

function isPlaceholder(text: string): boolean {
  return Object.values(PLACEHOLDERS).includes(text.trim().toLowerCase().replace(/\.$/, ""));
}

/** JSON is never picked out of thoughts or running text, where it may be a quotation from the skill. */
function jsonIn(text: string): unknown {
  const bare = parseJson(text);
  if (bare !== undefined) return bare;
  // Some chat templates open the think block themselves, so that only its end is in the answer.
  const spoken = text.split(/<\/think(?:ing)?>/).at(-1) ?? "";
  if (/^\s*<think(?:ing)?>/.test(spoken)) throw malformed("its think block does not end");
  const [before, fenced, after, ...more] = spoken.split(/^[ \t]*```(?:json)?[ \t]*\r?$/im);
  const isSoleFence = after !== undefined && more.length === 0 && !`${before}${after}`.includes("{");
  const value = parseJson(isSoleFence ? (fenced ?? "") : spoken);
  if (value === undefined) throw malformed("it is not one JSON object");
  return value;
}

/** The value of a text that is JSON, and otherwise undefined. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
