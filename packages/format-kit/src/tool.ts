import { isRecord, messageOf, SkillyardError, type Tool } from "@skillyard/core";
import type { InputCheck } from "./input-check.js";

/** A tool before its input is checked. */
export interface ToolDefinition<Result = unknown> {
  name: string;
  description: string;
  inputSchema: Tool["inputSchema"];
  /** Gets only input that fits the schema. */
  run(input: Record<string, unknown>, options: { signal?: AbortSignal }): Promise<Result>;
}

/** Makes a tool that checks its input against its JSON Schema before it runs. No input at all counts as `{}`. */
export function defineTool<Result>(definition: ToolDefinition<Result>): Tool<Result> {
  const { name, description, inputSchema } = definition;
  let check: InputCheck | undefined;

  const refuse = (problem: string) =>
    new SkillyardError("invalid-input", `The input of "${name}" is not valid: ${problem}`, { fix: usage(inputSchema) });

  async function problemsIn(json: string): Promise<string[]> {
    const { createInputCheck } = await import("./input-check.js");
    try {
      check ??= createInputCheck(inputSchema);
      return check(json);
    } catch (cause) {
      const [reason] = messageOf(cause).split("\n");
      throw new SkillyardError("invalid-schema", `The input of "${name}" cannot be checked: ${reason}`, {
        fix: "Correct the tool's input schema; its references must lead to places inside it.",
        cause,
      });
    }
  }

  return {
    name,
    description,
    inputSchema,
    async call(input = {}, options = {}) {
      let json: string;
      try {
        json = JSON.stringify(input) ?? "null";
      } catch {
        throw refuse("it cannot be written as JSON.");
      }
      // A copy, so that what runs is what was checked, whatever the caller does meanwhile.
      const copy: unknown = JSON.parse(json);
      if (!isRecord(copy)) throw refuse("it is not an object.");
      const problems = await problemsIn(json);
      if (problems.length > 0) throw refuse(problems.join(" "));
      return definition.run(copy, options);
    },
  };
}

/** What is wrong with a value under a JSON Schema, in sentences; nothing if it fits. */
export async function problemsWith(schema: Record<string, unknown>, value: unknown): Promise<string[]> {
  return (await import("./input-check.js")).createInputCheck(schema)(JSON.stringify(value));
}

function usage({ properties, required }: Tool["inputSchema"]): string {
  const fields = Object.entries(isRecord(properties) ? properties : {}).map(([name, schema]) => {
    const type = isRecord(schema) && typeof schema.type === "string" ? schema.type : "see the schema";
    return `${name} (${type}${Array.isArray(required) && required.includes(name) ? ", required" : ""})`;
  });
  return fields.length > 0
    ? `Pass an object with: ${fields.join(", ")}.`
    : "Pass an object that fits the tool's inputSchema.";
}
