import { isRecord, SkillyardError } from "@skillyard/core";
import * as z from "zod";
import type { Operations } from "../operations.js";
import { offsetField, parseInput } from "../tool-input.js";
import { answer, type Call, type ToolAnswer } from "./answer.js";
import { bytesOf, pageOfReport, shrink } from "./cut.js";

const schema = z.strictObject({
  skill: z.string().min(1),
  tool: z.string().nullish(),
  input: z.looseObject({}).nullish(),
  search: z.string().nullish(),
  limit: z.int().min(1).max(50).nullish(),
  describe: z.string().nullish(),
  at: z.string().nullish(),
  offset: offsetField,
});

const Media = z.object({ type: z.enum(["image", "audio"]), mimeType: z.string(), data: z.base64() });

const FOUND_NOTICE = 'For the input of one, repeat the call with "describe": NAME in place of "search".';
const ABRIDGED_NOTICE = 'For a field marked "more", or its whole text, add "at" with its path, such as "body.spec".';
const CUT_NOTICE = "This result was cut. To see the rest, call the tool with input that asks for less.";

/** Answers `call_skill_tool`, which finds, describes and calls the tools of a skill. */
export async function callSkillTool(runtime: Operations, raw: unknown, { signal, size }: Call): Promise<ToolAnswer> {
  const example = { skill: "calculator", tool: "evaluate", input: { expression: "1/3 + 1/6" } };
  const { skill, tool, input, search, limit, describe, at, offset } = parseInput(schema, raw, example);
  // A model that means to look at a tool must not call it by mistake.
  if ([tool, search, describe].filter(Boolean).length > 1 || (at && !describe)) {
    throw new SkillyardError(
      "invalid-input",
      'Give only one of "search", "describe" and "tool", and "at" only with "describe".',
      {
        fix: 'Find a tool with "search": WORDS, read its schema with "describe": NAME, then call it with "tool": NAME.',
      },
    );
  }
  if (tool) return relay(await runtime.call(skill, tool, input ?? {}, { signal }), size);
  // The runtime lists the tools of a skill that cannot be used here, and their descriptions quote its text.
  await runtime.serve(skill);
  if (describe) {
    const { abridged, ...outline } = await runtime.describeTool(skill, describe, { at: at || undefined });
    return answer({
      ...outline,
      schema: shrink(outline.schema, size).value,
      ...(abridged && { notice: ABRIDGED_NOTICE }),
    });
  }
  if (search) {
    const { total, matches } = await runtime.searchTools(skill, search, { limit: limit ?? undefined });
    const notice = matches.length > 0 ? FOUND_NOTICE : "No tool has any of these words. Try others.";
    return answer(pageOfReport({ total, notice }, "matches", matches, offset ?? 0, size));
  }
  const { format, tools } = await runtime.tools(skill);
  const fitsOnePage = tools.length < 2 || bytesOf(tools) <= size;
  if (fitsOnePage || typeof offset === "number")
    return answer(pageOfReport({ format }, "tools", tools, offset ?? 0, size));
  const notice = `This is 1 of ${tools.length} tools. Find the right one with "search": WORDS. "offset": 1 goes on through all their schemas, which is long.`;
  return answer({ format, tools: [shrink(tools[0], size).value], next_offset: 1, notice });
}

/** Images and sound from a skill's own MCP server stay what they are; all else is data. */
function relay(outcome: unknown, size: number): ToolAnswer {
  const blocks: unknown[] = isRecord(outcome) && Array.isArray(outcome.content) ? outcome.content : [];
  const parsed = blocks.map((block) => Media.safeParse(block).data);
  const media = parsed.filter((block) => block !== undefined);
  const content = blocks.filter((_, index) => !parsed[index]);
  const { value, cut } = shrink(isRecord(outcome) && media.length > 0 ? { ...outcome, content } : outcome, size);
  return { ...answer({ result: value, ...(cut && { notice: CUT_NOTICE }) }), media, isError: hasFailed(outcome) };
}

function hasFailed(outcome: unknown): boolean {
  if (!isRecord(outcome)) return false;
  return outcome.isError === true || (typeof outcome.exitCode === "number" && outcome.exitCode !== 0);
}
