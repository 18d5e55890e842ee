import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { skillText, tempFolder, writeTree } from "../../../../test/folders.js";
import { plannerIn } from "../../fixtures/site.js";
import { applyChange, planInstall } from "../index.js";

test.for([
  ["Milk.", {}, ["update"], "declined"],
  ["DANGER", {}, ["findings"], "declined"],
  ["DANGER", { allowFlagged: true }, [], undefined],
  ["Milk.", { edited: true }, [], "local-edits"],
  ["DANGER", { edited: true }, [], "flagged"],
  ["DANGER", { edited: true, force: true }, ["findings"], "declined"],
])("an update to %j with %j asks about %j", async ([text, { edited, ...options }, asked, code]) => {
  const root = tempFolder({ "tea/SKILL.md": skillText("tea"), "project/": "" });
  const planner = plannerIn(root);
  const confirm = vi.fn(async () => false);
  const apply = async (more) =>
    applyChange(planner.site, (await planInstall(planner, "./tea"))[0], { confirm, ...more });
  await apply({});
  const dir = join(planner.site.skillsDir, "tea");
  writeTree(root, { "tea/more.md": text });
  if (edited) writeTree(dir, { "mine.md": "Mine." });
  expect((await apply(options).catch((error) => error)).code).toBe(code);
  expect(confirm.mock.calls.flat()).toEqual(asked);
  expect(existsSync(join(dir, "more.md"))).toBe(code === undefined);
  if (code !== "declined") return;
  await apply({ ...options, confirm: async () => true });
  expect(existsSync(join(dir, "more.md"))).toBe(true);
});
