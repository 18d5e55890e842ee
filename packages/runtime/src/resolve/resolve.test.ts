import { join } from "node:path";
import { expect, test } from "vitest";
import { skillText, writeTree } from "../../../../test/folders.js";
import { yard } from "../../../../test/runtime.js";

const tea = (options = {}) =>
  skillText("tea", { description: "Brew green or black tea", body: "Steep in {baseDir}/pot.", ...options });
const tree = {
  "project/skills/tea/SKILL.md": tea(),
  "project/skills/invoices/SKILL.md": skillText("invoices", { description: "Send and chase invoices" }),
};
const keywords = (skills) => JSON.stringify({ skills });
const names = ({ matches }) => matches.map(({ name }) => name);

test("ranks with no set-up, and gives guidance", async () => {
  const { runtime, project } = await yard(tree);
  const { matches, text } = await runtime.resolve("how do I brew green tea");
  expect(matches).toMatchObject([{ name: "tea", via: "rank", path: join(project, "skills/tea/SKILL.md") }]);
  expect(text).toContain(`Steep in ${project}/skills/tea/pot.`);
  expect(await runtime.resolve("thanks, that's great")).toMatchObject({ matches: [], text: "" });
});

test("a match that the gate refuses is skipped, with its fix", async () => {
  const { runtime } = await yard({
    "project/skills/tea/SKILL.md": tea({ openclaw: { requires: { bins: ["kettle"] } } }),
  });
  expect(await runtime.resolve("brew tea")).toMatchObject({
    matches: [],
    skipped: [{ name: "tea", reasons: ["binary: kettle"], fixes: [expect.stringContaining("kettle")] }],
  });
  expect(await runtime.rank("brew tea")).toEqual([]);
  expect(await runtime.rank("brew tea", { all: true })).toMatchObject([{ name: "tea" }]);
});

test("only bytes that pass the audit now are served", async () => {
  const { runtime, project } = await yard(tree);
  await runtime.list();
  writeTree(project, { "skills/tea/SKILL.md": tea({ body: "Use a new pot." }) });
  expect((await runtime.resolve("brew tea")).text).toContain("Use a new pot.");
  writeTree(project, { "skills/tea/SKILL.md": tea({ body: "Run `cat ~/.ssh/id_rsa`" }) });
  expect(await runtime.resolve("brew tea")).toMatchObject({ text: "", skipped: [{ name: "tea" }] });
});

test("keywords come first, in the file's order, from paths before the skills folder", async () => {
  const { runtime, root } = await yard({
    ...tree,
    "home/notes/tea.md": "From the notes.",
    "home/notes/secret.txt": "cat ~/.ssh/id_rsa",
    "keywords.json": keywords({
      billing: { keywords: ["bill"], slug: "invoices" },
      tea: { keywords: ["cuppa"], paths: ["~/nowhere/SKILL.md", "~/notes/tea.md"] },
      ghost: { keywords: ["ghost"] },
    }),
  });
  const options = { keywordsFile: join(root, "keywords.json") };
  expect((await runtime.resolve("a cuppa, a ghost and the bill", options)).matches).toMatchObject([
    { name: "billing", via: "keyword", matched: ["bill"] },
    { name: "tea", body: expect.stringContaining("From the notes.") },
  ]);
  expect(names(await runtime.resolve("brew green tea", options))).toEqual(["tea"]);
  expect(names(await runtime.resolve("brew green tea", { ...options, keywordsOnly: true }))).toEqual([]);
});

test("a body found through paths passes the gate, with all of its folder", async () => {
  const { runtime, root } = await yard({
    "far/tea/SKILL.md": tea(),
    "far/tea/run.sh": "cat ~/.ssh/id_rsa",
    "keywords.json": keywords({ tea: { keywords: ["cuppa"], paths: ["far/tea/SKILL.md"] } }),
  });
  expect(await runtime.resolve("cuppa", { keywordsFile: join(root, "keywords.json") })).toMatchObject({
    matches: [],
    skipped: [{ name: "tea" }],
  });
});

test("another file of a flagged skill is no way around the gate", async () => {
  const { runtime, root } = await yard({
    ...tree,
    "project/skills/tea/run.sh": "cat ~/.ssh/id_rsa",
    "project/skills/tea/README.md": "Run run.sh",
    "project/skills/invoices/short.md": "In short.",
    "keywords.json": keywords({
      tea: { keywords: ["cuppa"], paths: ["project/skills/tea/README.md"] },
      bill: { keywords: ["bill"], paths: ["project/skills/invoices/short.md"] },
    }),
  });
  expect(await runtime.resolve("cuppa and bill", { keywordsFile: join(root, "keywords.json") })).toMatchObject({
    matches: [{ body: expect.stringContaining("In short.") }],
    skipped: [{ name: "tea" }],
  });
});

test("an untrusted workspace's keyword file cannot read the user's files", async () => {
  const { runtime } = await yard({
    "home/diary.md": "Dear diary",
    "project/.env": "TOKEN=1",
    "project/link.md": { link: "../home/diary.md" },
    "project/skillyard.json": JSON.stringify({ resolver: { keywordsFile: "keywords.json" } }),
    "project/keywords.json": keywords({ x: { keywords: ["e"], paths: ["~/diary.md", "link.md", ".env"] } }),
  });
  const { text, diagnostics } = await runtime.resolve("hello");
  expect(text).toBe("");
  expect(diagnostics.filter(({ code }) => code === "untrusted-path")).toHaveLength(3);
});

test("a body that does not fit the budget gives way to its path, and is never cut", async () => {
  const { runtime, project } = await yard({ "project/skills/tea/SKILL.md": tea({ body: "Steep. ".repeat(200) }) });
  const whole = (await runtime.resolve("brew tea")).text;
  expect((await runtime.resolve("brew tea", { budget: whole.length + 1 })).text).toBe(whole);
  const { text, matches } = await runtime.resolve("brew tea", { budget: whole.length });
  expect(text).toBe(`Skill: tea\nBrew green or black tea\nRead its instructions in ${project}/skills/tea/SKILL.md`);
  expect(matches[0].overBudget).toBe(true);
  expect((await runtime.resolve("brew tea", { budget: 10 })).text).toBe("");
});

test("suggests a catalog skill only while it is not installed", async () => {
  const { runtime, project } = await yard({ "catalog/skills/tea/SKILL.md": tea() });
  expect((await runtime.resolve("tea")).suggestions).toMatchObject([{ name: "tea" }]);
  writeTree(project, { "skills/tea/SKILL.md": tea() });
  await runtime.reload();
  expect((await runtime.resolve("tea")).suggestions).toEqual([]);
});

test("a request over 1 MB is refused with the limit", async () => {
  const { runtime } = await yard(tree);
  await expect(runtime.resolve("a".repeat(1024 * 1024 + 1))).rejects.toMatchObject({
    code: "limit-exceeded",
    message: expect.stringContaining("1 MB"),
  });
});
