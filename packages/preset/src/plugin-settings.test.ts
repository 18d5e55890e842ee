import { join } from "node:path";
import { expect, test } from "vitest";
import { skillText, tempFolder } from "../../../test/folders.js";
import { openSkillyard } from "./index.js";

/** What a plugin's ranker, reviewer and source are given, under a user's config and an untrusted workspace's. */
async function settingsSeen(identity: object, user: object, workspace: object = {}) {
  const seen: unknown[] = [];
  const noting =
    (answer) =>
    async (_, { settings }) =>
      seen.push(settings) && answer;
  const plugin = {
    apiVersion: 1,
    ...identity,
    rankers: [{ id: "acme", rank: noting([]) }],
    reviewers: [{ id: "acme", review: noting({ reviewed: false, reason: "Shut." }) }],
    sources: [{ id: "acme", parse: () => undefined, fetch: noting([]), search: noting([]) }],
  };
  const root = tempFolder({
    "home/.skillyard/skillyard.json": JSON.stringify(user),
    "project/skillyard.json": JSON.stringify(workspace),
    "project/skills/tea/SKILL.md": skillText("tea"),
  });
  const runtime = await openSkillyard({
    cwd: join(root, "project"),
    home: join(root, "home"),
    env: {},
    cache: false,
    plugins: [plugin],
  });
  await runtime.resolve("a cuppa");
  await (await runtime.reviews()).request("tea");
  await runtime.search("tea", { sources: ["acme"] });
  await expect((await runtime.installs()).offers({ source: "acme", location: "tea" })).rejects.toThrow("no skill");
  return seen;
}

const embeddings = { model: "m", baseUrl: "http://127.0.0.1:1" };
const CONFIG = { pluginSettings: { "acme.tools": { team: "blue" }, other: { team: "red" } }, resolver: { embeddings } };

test.for([
  [{ name: "acme.tools" }, { team: "blue" }],
  [{ name: "acme.tools", settingsKey: "resolver.embeddings" }, embeddings],
  [{ name: "constructor" }, undefined],
])("%j gets its own settings, and none from an untrusted workspace", async ([identity, settings]) => {
  expect(await settingsSeen(identity, CONFIG)).toEqual(Array(4).fill(settings));
  expect(await settingsSeen(identity, {}, CONFIG)).toEqual(Array(4).fill(undefined));
});

test("a settingsKey that is not text is refused", async () => {
  await expect(settingsSeen({ name: "acme", settingsKey: 1 }, {})).rejects.toThrow("settingsKey is not text");
});
