import { relative } from "node:path";
import { expect, test } from "vitest";
import { skillText } from "../../../../test/folders.js";
import { yard } from "../../../../test/runtime.js";

test.each([
  ["skills/bills", "skills/.archive/bills"],
  ["skills/bills", "skills/_old/bills"],
  ["skills/bills", "skills/archive/bills"],
  ["skills/bills", "skills/bills-2019"],
  ["skills/bills", "skills/a-copy"],
  ["skills/money/bills", "skills/.bills"],
  [".agents/skills/bills", "skills/.archive/bills"],
  ["skills/money/bills", ".agents/skills/bills"],
])("%s wins over %s", async (live, retired) => {
  const { runtime, project } = await yard({
    [`project/${live}/SKILL.md`]: skillText("bills", { body: "Pay online." }),
    [`project/${retired}/SKILL.md`]: skillText("bills", { body: "Post a cheque." }),
    "project/keywords.json": JSON.stringify({ skills: { bills: { keywords: ["invoice"] } } }),
  });
  const { hides } = await runtime.info("bills");
  expect(hides.map(({ path }) => relative(project, path))).toEqual([`${retired}/SKILL.md`]);
  expect((await runtime.serve("bills")).body).toContain("Pay online.");
  expect((await runtime.resolve("an invoice", { keywordsFile: `${project}/keywords.json` })).text).toContain(
    "Pay online.",
  );
});

test("a folder's name finds the live skill, when a retired one was renamed", async () => {
  const { runtime, project } = await yard({
    "project/skills/.archive/bills/SKILL.md": skillText("archived", { body: "Post a cheque." }),
    "project/skills/bills/SKILL.md": skillText("paying", { body: "Pay online." }),
    "project/keywords.json": JSON.stringify({ skills: { bills: { keywords: ["invoice"] } } }),
  });
  expect((await runtime.info("bills")).name).toBe("paying");
  expect((await runtime.resolve("an invoice", { keywordsFile: `${project}/keywords.json` })).text).toContain(
    "Pay online.",
  );
});
