import type { Failure } from "@skillyard/team/api";
import type * as z from "zod";

const MOST_FIELDS = 5;
const KINDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};
const FORMATS: Record<string, string> = {
  datetime: "Give a date and time, such as 2030-01-31T12:00:00Z.",
  url: "Give a whole address, such as https://example.com.",
  uuid: "Give an id from the list.",
};

/** What to do about each part of a request that failed its schema, in words that can stand beside a form's field. */
export function invalidFields({ issues }: z.ZodError): NonNullable<Failure["error"]["fields"]> {
  return issues
    .slice(0, MOST_FIELDS)
    .map((issue) => ({ name: issue.path.join(".") || "body", message: stepFor(issue) }));
}

function stepFor(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "too_big":
      return bound(issue.origin, issue.inclusive === false ? "less than" : "at most", issue.maximum);
    case "too_small":
      if (issue.origin === "string" && issue.minimum === 1) return "Fill this in.";
      return bound(issue.origin, issue.inclusive === false ? "more than" : "at least", issue.minimum);
    case "invalid_type":
      return `Give ${KINDS[issue.expected] ?? "another kind of value"}.`;
    case "invalid_value":
      return `Choose one of: ${issue.values.join(", ")}.`;
    case "unrecognized_keys":
      return `Leave out ${issue.keys.slice(0, MOST_FIELDS).join(", ")}.`;
    case "invalid_format":
      return FORMATS[issue.format] ?? ownWords(issue.message);
    default:
      return ownWords(issue.message);
  }
}

function bound(origin: string, relation: string, limit: number | bigint): string {
  const amount = `${relation} ${limit.toLocaleString("en")}`;
  if (origin === "string") return `Use ${amount} characters.`;
  return origin === "array" ? `Give ${amount} ${limit === 1 ? "entry" : "entries"}.` : `Give ${amount}.`;
}

/** A schema's own message as a sentence. zod's messages start with "Invalid", and speak of patterns and unions. */
function ownWords(message: string): string {
  if (message.startsWith("Invalid")) return "Check how this is written.";
  return message.replace(/^./, (first) => first.toUpperCase()).replace(/\.?$/, ".");
}
