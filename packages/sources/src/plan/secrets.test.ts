import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skillText, tempFolder, writeTree } from "../../../../test/folders.js";
import { gitRepository } from "../../../../test/git.js";
import { plannerIn } from "../../fixtures/site.js";
import { applyChange, planInstall, planRestore, planUpdate, verifySite } from "../index.js";

function kitchen(tree = {}) {
  const root = tempFolder({ "tea/SKILL.md": skillText("tea"), "tea/.env": "KEY=DANGER", "project/": "", ...tree });
  const planner = plannerIn(root);
  const { site } = planner;
  return {
    root,
    planner,
    async install(options = {}, by = planner) {
      const [change] = await planInstall(by, "./tea", options);
      await applyChange(by.site, change);
      return change;
    },
    async restore() {
      rmSync(site.skillsDir, { recursive: true });
      const { changes, failures } = await planRestore(planner);
      expect(failures).toEqual([]);
      await applyChange(site, changes[0]);
      expect((await verifySite(site)).ok).toBe(true);
    },
    files: (name = "tea") => readdirSync(join(site.skillsDir, name)).sort(),
  };
}

test("a secrets file and its links stay out of the workspace, through restore and update", async () => {
  const { root, planner, install, restore, files } = kitchen({
    "tea/.env.example": "KEY=",
    "tea/notes.txt": { link: ".env" },
  });
  expect(await install({ as: "chai" })).toMatchObject({ leftOut: [".env", "notes.txt"], renamed: true, findings: [] });
  await restore();
  writeTree(join(root, "tea"), { ".env": "KEY=2", id_rsa: "key", "more.md": "Milk." });
  await applyChange(planner.site, (await planUpdate(planner)).changes[0]);
  expect(files("chai")).toEqual([".env.example", "SKILL.md", "more.md"]);
});

test("one that git tracks is copied, and so is any other file that git ignores", async (context) => {
  const tree = { "SKILL.md": skillText("tea"), ".gitignore": ".env\nbuilt.js\n", "test.key": "" };
  const { dir } = gitRepository(context, tree);
  writeTree(dir, { ".env": "KEY=1", "built.js": "" });
  const [change] = await planInstall(kitchen().planner, dir);
  expect(change.leftOut).toEqual([".env"]);
  expect(change.content.files.map(({ path }) => path)).toEqual([".gitignore", "SKILL.md", "built.js", "test.key"]);
});

test("a global install copies it, and a lock that lists it restores and updates whole", async () => {
  const { root, planner, install, restore, files } = kitchen({ "tea/.env": "KEY=1" });
  await install({}, plannerIn(root, { global: true }));
  await restore();
  expect(files()).toEqual([".env", "SKILL.md"]);
  expect((await planUpdate(planner)).changes).toMatchObject([{ action: "unchanged" }]);
  expect((await install()).action).toBe("unchanged");
  rmSync(planner.site.lockFile);
  expect((await install()).action).toBe("unchanged");
  expect(existsSync(planner.site.lockFile)).toBe(true);
});
