import { expect, test } from "vitest";
import { skillText } from "../../../../../test/folders.js";
import { yard } from "../../../../../test/runtime.js";

test("a program gets MCP's five tools, on the model's view, and a failure as an answer", async () => {
  const { runtime } = await yard({
    "project/skills/tea/SKILL.md": skillText("tea"),
    "project/skills/manual/SKILL.md": skillText("manual").replace("name:", "disable-model-invocation: true\nname:"),
  });
  const tools = runtime.agentTools();
  const [resolve, read] = tools;
  expect(tools.map(({ name }) => name)).toEqual([
    "resolve_skill",
    "read_skill",
    "skills",
    "run_skill",
    "call_skill_tool",
  ]);
  expect(await resolve.call({ message: "tea" })).toMatchObject({
    text: expect.stringContaining("Instructions for tea."),
    data: { matches: [{ name: "tea", confidence: "sure" }] },
    isError: false,
  });
  expect(await read.call({ skill: "manual" })).toMatchObject({
    text: expect.stringContaining("Fix: "),
    data: { error: { code: "skill-not-found" } },
    isError: true,
  });
});

test("every field that a tool's schema shows is one that the tool takes", async () => {
  const { runtime } = await yard({ "project/skills/tea/SKILL.md": skillText("tea") });
  const needed = { message: "tea", skill: "tea", action: "list" };
  for (const { name, inputSchema, call } of [...runtime.agentTools(), ...runtime.agentTools({ readOnly: true })]) {
    const input = Object.fromEntries(Object.keys(inputSchema.properties).map((key) => [key, needed[key] ?? null]));
    expect((await call(input)).text, name).not.toContain("does not fit the tool");
    expect((await call({ ...input, stray: 1 })).text, name).toContain("does not fit the tool");
  }
});
