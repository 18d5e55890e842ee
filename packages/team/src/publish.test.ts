import { join } from "node:path";
import { digestOf, readSkillContent } from "@skillyard/core";
import { expect, test } from "vitest";
import { skillText, tempFolder, writeTree } from "../../../test/folders.js";
import { teamServer } from "../../../test/server.js";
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
  expect(await publish()).toEqual({ ...first, change: "unchanged" });
  writeTree(dir, { "notes.md": "Milk last.\n" });
  expect(await publish()).toMatchObject({ id: first.id, change: "updated", version: 2, state: "pending" });

  for (const [tree, cause] of [
    [{ "notes.md": "" }, "no SKILL.md"],
    [{ "SKILL.md": skillText("mate"), ".envrc": "KEY=1", id_rsa: "" }, /".envrc" and "id_rsa" may.*Nothing was sent/],
    [{ "SKILL.md": skillText("aux") }, 'Windows cannot have a folder named "aux"'],
    [{ "SKILL.md": skillText("mate"), out: { link: join(dir, "notes.md") } }, "outside the skill"],
  ])
    await expect(publishSkill(stateDir, tempFolder(tree))).rejects.toThrow(cause);
});
