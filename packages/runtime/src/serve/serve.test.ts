import { join } from "node:path";
import { expect, test } from "vitest";
import { skillText, writeTree } from "../../../../test/folders.js";
import { yard } from "../../../../test/runtime.js";

const tree = {
  "project/skills/tea/SKILL.md": skillText("tea"),
  "project/skills/tea/references/pots.md": "Pots.",
  "project/skills/tea/pot.png": Buffer.from([0x89, 0x50, 0, 1]),
  "project/skills/tea/node_modules/x.js": "",
  "project/skills/shared/SKILL.md": skillText("Shared Things"),
  "project/skills/bad/SKILL.md": skillText("bad", { body: "`cat ~/.ssh/id_rsa`" }),
  "project/skills/deploy/SKILL.md":
    "---\nname: deploy\ndescription: Deploy it\ndisable-model-invocation: true\n---\nGo.",
  "project/secret.txt": "secret",
  "keywords.json": JSON.stringify({
    skills: { deploy: { keywords: ["ship"], paths: ["project/skills/deploy/SKILL.md"] } },
  }),
};

test("reads the guidance, a file by any honest path, and a sibling's file", async () => {
  const { runtime, project } = await yard(tree);
  expect(await runtime.read("tea")).toMatchObject({
    text: expect.stringContaining("Folder: "),
    files: ["pot.png", "references/pots.md"],
  });
  for (const path of [
    "./references/pots.md",
    "references\\pots.md#top",
    join(project, "skills/tea/references/pots.md"),
  ]) {
    expect((await runtime.read("tea", path)).text).toBe("Pots.");
  }
  expect(await runtime.read("tea", "pot.png")).not.toHaveProperty("text");
  expect((await runtime.read("tea", "../shared/SKILL.md")).skill).toBe("Shared Things");
});

test.for([
  ["bad", undefined, "gate-refused"],
  ["tea", "../bad/SKILL.md", "gate-refused"],
  ["bad", "../tea/SKILL.md", "gate-refused"],
  ["tea", "../../secret.txt", "invalid-input"],
  ["tea", "references/../../../secret.txt", "invalid-input"],
  ["tea", "/etc/hostname", "invalid-input"],
  ["tea", "node_modules/x.js", "file-not-found"],
])("%s does not serve %s", async ([name, file, code]) => {
  await expect((await yard(tree)).runtime.read(name, file)).rejects.toMatchObject({ code });
});

test("a model cannot reach a skill with disable-model-invocation, and a person can", async () => {
  const { runtime, root, project } = await yard(tree);
  const model = runtime.forModel();
  expect((await runtime.resolve("deploy")).matches).toHaveLength(1);
  expect((await model.resolve("deploy")).matches).toEqual([]);
  expect((await model.resolve("ship", { keywordsFile: join(root, "keywords.json") })).matches).toEqual([]);
  expect((await runtime.prompt()).included).toEqual(["Shared Things", "tea"]);
  await expect(model.read("tea", "../deploy/SKILL.md")).rejects.toMatchObject({ code: "skill-not-found" });
  writeTree(project, { "skills/tea/SKILL.md": tree["project/skills/deploy/SKILL.md"] });
  await expect(model.read("tea")).rejects.toMatchObject({ code: "gate-refused" });
});

test("a secrets file in a skill is neither listed nor read, and its example is", async () => {
  const { runtime } = await yard({
    "project/skills/tea/SKILL.md": skillText("tea"),
    "project/skills/tea/.env": "KETTLE=marker",
    "project/skills/tea/.env.example": "KETTLE=",
  });
  expect((await runtime.read("tea")).files).toEqual([".env.example"]);
  expect((await runtime.serve("tea")).files.map(({ path }) => path)).toEqual([".env.example", "SKILL.md"]);
  await expect(runtime.read("tea", "./.env")).rejects.toMatchObject({ code: "secrets-file" });
});
