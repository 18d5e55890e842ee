import { chmodSync, renameSync } from "node:fs";
import { join } from "node:path";
import { digestOf, readSkillContent } from "@skillyard/core";
import { expect, test } from "vitest";
import { skillText, tempFolder, writeTree } from "../../../test/folders.js";
import { succeed, teamServer } from "../../../test/server.js";
import { analysed, skillFiles, skillTeam } from "../../../test/team-skills.js";
import { logIn, publishSkill } from "./index.js";

test("a folder goes up byte for byte, once for each change, and into review", { timeout: 60_000 }, async () => {
  const { url, admin } = await teamServer();
  const stateDir = tempFolder();
  await logIn(stateDir, url, { token: admin.token });
  const root = tempFolder({
    "C# Tea/SKILL.md": Buffer.from("\ufeff# Tea\r\n\r\nBrews tea.\r\n", "utf16le"),
    "C# Tea/notes.md": "\ufeffWarm the pot.\r\n",
    "C# Tea/cup.png": new Uint8Array([0x89, 0xff, 0]),
  });
  const dir = join(root, "C# Tea");
  const publish = () => publishSkill(stateDir, dir);

  const first = await publish();
  const digest = digestOf(readSkillContent(dir).files);
  expect(first).toMatchObject({ name: "C# Tea", change: "created", version: 1, state: "pending", digest });
  expect(await publish()).toEqual({ ...first, change: "unchanged", sent: [] });
  writeTree(dir, { "notes.md": "Milk last.\n" });
  expect(await publish()).toMatchObject({ id: first.id, change: "updated", version: 2, sent: ["notes.md"] });

  for (const [tree, cause] of [
    [{ "notes.md": "" }, "no SKILL.md"],
    [{ "SKILL.md": skillText("mate"), ".envrc": "KEY=1", id_rsa: "" }, /".envrc" and "id_rsa" may.*Nothing was sent/],
    [{ "SKILL.md": skillText("aux") }, 'Windows cannot have a folder named "aux"'],
    [{ "SKILL.md": skillText("mate"), out: { link: join(dir, "notes.md") } }, "outside the skill"],
  ])
    await expect(publishSkill(stateDir, tempFolder(tree))).rejects.toThrow(cause);
});

test("a renamed skill goes on, and a copy or a reused folder is a new one", { timeout: 60_000 }, async () => {
  const { url, admin } = await teamServer();
  const [stateDir, root] = [tempFolder(), tempFolder()];
  await logIn(stateDir, url, { token: admin.token });
  function publish(folder: string, name: string, description = `Brews ${name} in a warm pot.`) {
    writeTree(root, {
      [`${folder}/SKILL.md`]: `---\nname: ${name}\ndescription: ${description}\n---\nFollow the steps.`,
    });
    return publishSkill(stateDir, join(root, folder));
  }
  const { id } = await publish("tea", "tea");
  expect(await publish("tea", "chai")).toMatchObject({ id, version: 2, renamedFrom: "tea", state: "pending" });
  renameSync(join(root, "tea"), join(root, "mate"));
  expect(await publish("mate", "mate")).toMatchObject({ id, version: 3, renamedFrom: "chai" });
  expect(await publish("copy", "sencha")).toMatchObject({ change: "created" });
  expect(await publish("mate", "jam", "Boils fruit with sugar.")).toMatchObject({
    change: "created",
    former: ["mate"],
  });
  expect(await succeed(admin.request("GET", `/skills/${id}`))).toMatchObject({ name: "mate", state: "pending" });
});

test("the author hears of a rejection, and of what the team would lose", { timeout: 60_000 }, async () => {
  const { url, author, member, reviewer, create, step, publish } = await skillTeam();
  await publish(await create(skillFiles("tea"), author));
  const [stateDir, dir] = [tempFolder(), tempFolder({ "SKILL.md": skillText("tea") })];
  await logIn(stateDir, url, { token: member.token });
  const first = await publishSkill(stateDir, dir);
  expect(first.warnings).toEqual([expect.stringContaining("version 1 by ann")]);
  await analysed(reviewer, first);
  await succeed(step(reviewer, "reject", first, { reason: "Too weak" }));
  expect((await publishSkill(stateDir, dir)).rejection).toMatchObject({ by: "rita", reason: "Too weak" });
});

async function published() {
  const { url, admin } = await teamServer();
  const [stateDir, elsewhere] = [tempFolder(), tempFolder()];
  for (const each of [stateDir, elsewhere]) await logIn(each, url, { token: admin.token });
  const dir = tempFolder({ "SKILL.md": skillText("tea"), "run.sh": "echo tea\n" });
  const { id, digest } = await publishSkill(stateDir, dir);
  const detail = () => succeed(admin.request("GET", `/skills/${id}`));
  const edit = (files) => succeed(admin.request("PUT", `/skills/${id}`, { files, baseDigest: digest }));
  return { stateDir, elsewhere, dir, detail, edit };
}

test.skipIf(process.platform === "win32")("a change of mode alone is a new version", { timeout: 60_000 }, async () => {
  const { stateDir, dir, detail } = await published();
  for (const [version, mode] of [
    [2, 0o755],
    [3, 0o644],
  ]) {
    chmodSync(join(dir, "run.sh"), mode);
    expect(await publishSkill(stateDir, dir)).toMatchObject({ change: "updated", version, state: "pending" });
    expect((await detail()).files).toMatchObject([{}, { path: "run.sh", executable: mode === 0o755 }]);
    expect((await publishSkill(stateDir, dir)).change).toBe("unchanged");
  }
});

test("a version that was saved elsewhere is superseded only by force", { timeout: 60_000 }, async () => {
  const { stateDir, elsewhere, dir, detail, edit } = await published();
  await edit([{ path: "SKILL.md", content: `${skillText("tea")}From the editor.\n` }]);
  await expect(publishSkill(stateDir, dir)).rejects.toMatchObject({
    code: "stale",
    fix: expect.stringContaining("--force"),
  });
  expect(await detail()).toMatchObject({ version: 2, body: expect.stringContaining("From the editor.") });
  expect(await publishSkill(stateDir, dir, { force: true })).toMatchObject({ version: 3, replaced: 2 });

  writeTree(dir, { "notes.md": "Milk last.\n" });
  expect(await publishSkill(stateDir, dir)).not.toHaveProperty("replaced");
  writeTree(dir, { "notes.md": "Milk first.\n" });
  expect(await publishSkill(elsewhere, dir)).toMatchObject({ version: 5, replaced: 4 });
  // The same content is no conflict, and is the base from then on.
  expect((await publishSkill(stateDir, dir)).change).toBe("unchanged");
  writeTree(dir, { "notes.md": "No milk.\n" });
  expect((await publishSkill(stateDir, dir)).version).toBe(6);
});
