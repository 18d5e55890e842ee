import { SkillyardError } from "@skillyard/core";
import { SPEC_LIMITS } from "@skillyard/core/internal";
import matter from "gray-matter";
import { parse, Scalar, stringify } from "yaml";
import { cite } from "./report.js";
import { lengthOf, nameProblem, suggestName } from "./spec.js";

const PLACEHOLDER = "Say what this skill does, then when to use it, in the words that a request would use.";

const INSTRUCTIONS = `Say in a sentence what the agent achieves with this skill.

## Steps

1. List the steps in order, with the exact commands.
2. Say how to check the result.

## When it goes wrong

Name the usual failures, and what to do about each.
`;

/** Unquoted, text in curly quotes would be read as if they were straight. */
function quoteCurly(_key: unknown, value: unknown): unknown {
  if (typeof value !== "string" || !/^[“„‘]/.test(value)) return value;
  return Object.assign(new Scalar(value), { type: Scalar.QUOTE_DOUBLE });
}

const engines = {
  // `compat` also quotes what only YAML 1.1 takes for another type, such as `no`.
  yaml: { parse, stringify: (data: object) => stringify(data, quoteCurly, { compat: "yaml-1.1", lineWidth: 0 }) },
};

/** Writes a new SKILL.md that passes lint. It throws for a name or a description that the specification forbids. */
export function skillTemplate(name: string, options: { description?: string } = {}): string {
  const problem = nameProblem(name);
  if (problem) {
    throw new SkillyardError("invalid-name", `A skill cannot be named ${cite(name)}: ${problem}.`, {
      fix: `Use "${suggestName(name)}".`,
    });
  }
  const description = options.description?.replace(/\s+/g, " ").trim() || PLACEHOLDER;
  if (lengthOf(description) > SPEC_LIMITS.description) {
    const message = `The description has ${lengthOf(description)} characters; the limit is ${SPEC_LIMITS.description}.`;
    throw new SkillyardError("description-too-long", message, { fix: "Shorten it, and put the detail in the body." });
  }
  const title = name.replaceAll("-", " ").replace(/^./u, (letter) => letter.toUpperCase());
  // Given as an object, the body is not parsed for frontmatter of its own.
  return matter.stringify({ content: `\n# ${title}\n\n${INSTRUCTIONS}` }, { name, description }, { engines });
}
