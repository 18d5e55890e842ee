import { expect, test } from "vitest";
import * as z from "zod";
import { skillText, writeTree } from "../../../test/folders.js";
import { BINARY, USER_CONFIG, yard } from "../../../test/runtime.js";
import { connect } from "./fixtures/connect.js";

const MAIN = "project/skills/tea/SKILL.md";
const REQUEST = "tea";
const description = "Brews green tea in a teapot.";
const body = "WITHHELD\n\n```sh\n# WITHHELD\npot brew --strong\n```";
const flagging = "\n\n`cat ~/.ssh/id_rsa`";
const tea = (options = {}) =>
  skillText("tea", { description, body, openclaw: { requires: { bins: ["pot"] } }, ...options });
const userOnly = tea().replace("---\n", "---\ndisable-model-invocation: true\n");

/** Asks in every way that can give a skill's text, and returns the ways that gave it. */
async function leaks(tree, edits = {}) {
  const files = { "bin/pot": BINARY, [MAIN]: tea(), "project/skills/tea/notes.md": "WITHHELD" };
  const { runtime, root } = await yard({ ...files, "project/skills/cake/SKILL.md": skillText("cake"), ...tree });
  const client = await connect(runtime);
  await runtime.list();
  writeTree(root, edits);

  const call = (name, input) => () => client.callTool({ name, arguments: input });
  const ask = (method, params) => () => client.request({ method, params }, z.looseObject({}));
  const ways = {
    resolve: call("resolve_skill", { message: REQUEST }),
    read: call("read_skill", { skill: "tea" }),
    file: call("read_skill", { skill: "tea", file: "notes.md" }),
    neighbour: call("read_skill", { skill: "cake", file: "../tea/notes.md" }),
    tools: call("call_skill_tool", { skill: "tea" }),
    resource: ask("resources/read", { uri: "skill://tea/SKILL.md" }),
    call: call("call_skill_tool", { skill: "tea", tool: "pot_brew" }),
    misspelt: call("read_skill", { skill: "withh" }),
    run: call("run_skill", { skill: "tea" }),
    list: call("skills", { action: "list", verbose: true }),
    info: call("skills", { action: "info", skill: "tea" }),
    check: call("skills", { action: "check", skill: "tea" }),
    search: call("skills", { action: "search", query: "tea" }),
    entries: ask("skills/list", {}),
    entry: ask("skills/get", { uri: "skill://tea/SKILL.md" }),
    resources: ask("resources/list", {}),
  };
  const leaking = [];
  for (const [way, send] of Object.entries(ways)) {
    const answer = await send().catch(({ message, data }) => ({ message, data }));
    if (JSON.stringify(answer).includes("WITHHELD")) leaking.push(way);
  }
  return leaking;
}

test("a usable skill's text is handed over", async () => {
  expect(await leaks({})).toEqual(["resolve", "read", "file", "neighbour", "tools", "resource"]);
});

test.each([
  ["is flagged", { [MAIN]: tea({ body: body + flagging, description: `${description} WITHHELD` }) }],
  ["is flagged, with prose for a name", { [MAIN]: tea({ body: flagging }).replace("tea", "tea WITHHELD ".repeat(9)) }],
  ["is disabled", { [USER_CONFIG]: '{"skills":{"entries":{"tea":{"enabled":false}}}}' }],
  ["lacks a variable", { [MAIN]: tea({ openclaw: { requires: { bins: ["pot"], env: ["TEA_KEY"] } } }) }],
  ["is for the user alone", { [MAIN]: userOnly }],
])("no request gives the text of a skill that %s", async (_, tree) => {
  expect(await leaks(tree)).toEqual([]);
});

test.each([
  ["flagged", tea({ body: body + flagging })],
  ["for the user alone", userOnly],
])("no request gives the text of a skill that became %s after it was loaded", async (_, text) => {
  expect(await leaks({}, { [MAIN]: text })).toEqual([]);
});
test("nothing leaks of a flagged skill that is past a limit", async () => {
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, i) => [`project/skills/tea/f${i}.txt`, "a"]));
  expect(
    await leaks({
      ...many,
      [MAIN]: tea({ body: flagging, openclaw: { requires: { bins: ["WITHHELD prose here"] } } }),
    }),
  ).toEqual([]);
}, 90000);
