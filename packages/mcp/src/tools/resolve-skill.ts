import type { Match, Runtime } from "@skillyard/runtime";
import * as z from "zod";
import { MOST_OUTPUT } from "./cut.js";
import { answer, jsonSchemaOf, parseInput, READS, type ServerTool } from "./tool.js";

const schema = z.strictObject({
  message: z.string().describe("The user's request, or the task at hand, in a sentence or more."),
  limit: z.int().min(1).max(10).nullish().describe("The most skills to return; 3 by default."),
});

/** The tool that picks the skills for a request. */
export function resolveSkill(runtime: Runtime): ServerTool {
  return {
    name: "resolve_skill",
    title: "Find the skills for a task",
    description:
      "Call this before you start a task. Returns the instructions of the skills that fit a request, and a line for each that might, or says that none fits.",
    inputSchema: jsonSchemaOf(schema),
    annotations: READS,
    async call(raw) {
      const { message, limit } = parseInput(schema, raw, { message: "why is my disk full" });
      const { matches, skipped, suggestions } = await runtime.context(message, {
        limit: limit ?? undefined,
        budget: MOST_OUTPUT,
        tools: [{ name: "read_skill" }],
        suggest: true,
      });
      const offers = matches.flatMap(({ confidence, body }) => (confidence === "possible" ? body : []));
      const sections = [
        ...matches.flatMap(({ name, confidence, body }) =>
          confidence === "sure" ? `Skill ${JSON.stringify(name)}:\n\n${body}` : [],
        ),
        ...(offers.length > 0 ? [["These skills might fit. Load one only if it does.", ...offers].join("\n")] : []),
        ...(matches.length === 0 ? ["No usable skill fits this request."] : []),
        ...skipped.map(({ name, reasons, fixes }) =>
          [`Skill ${JSON.stringify(name)} fits, but cannot be used: ${reasons.join("; ")}`, ...fixes].join("\nFix: "),
        ),
        ...suggestions.map(
          ({ name, description }) => `Skill ${JSON.stringify(name)} fits, but is not installed: ${description}`,
        ),
      ];
      return answer({ matches: matches.map(shown), skipped, suggestions }, sections.join("\n\n---\n\n"));
    },
  };
}

function shown({ name, path, via, score, confidence, matched, body, overBudget, remote }: Match): object {
  const notes = { ...(remote && { requires: remote.requires }), ...(overBudget && { overBudget }) };
  return { name, path, via, score, confidence, matched, body, ...notes };
}
