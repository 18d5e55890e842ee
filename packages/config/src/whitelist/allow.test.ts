import { readdirSync, readFileSync, statSync } from "node:fs";
import { expect, it } from "vitest";
import { entries, GOCLAW, machine, REPO, USER } from "../../test/machine.js";
import { allowSkill } from "../index.js";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));

it("creates the user's config, for the user's eyes only", async () => {
  const { load, at } = machine();
  expect(await allowSkill(await load(), "constructor", "v1:a")).toEqual({ file: at(USER) });
  expect(read(at(USER))).toEqual(entries({ constructor: { enabled: true, digests: ["v1:a"] } }));
  if (process.platform !== "win32") expect(statSync(at(USER)).mode & 0o777).toBe(0o600);
});

it("adds to an entry that is spelt differently, each digest once", async () => {
  const { load, at } = machine({ [USER]: entries({ "My Tea": { enabled: false, apiKey: "k", digests: ["v1:a"] } }) });
  const config = await load();
  for (const digest of ["v1:b", "v1:b", "v1:a"]) await allowSkill(config, "my-tea", digest);
  expect(read(at(USER))).toEqual(entries({ "My Tea": { enabled: true, apiKey: "k", digests: ["v1:a", "v1:b"] } }));
});

it("carries over the digests of the user's GoClaw file", async () => {
  const { load } = machine({ [GOCLAW]: entries({ tea: { enabled: true, digests: ["v1:a"] } }) });
  await allowSkill(await load(), "tea", "v1:b");
  expect((await load()).skills.entries.tea.digests).toEqual(["v1:a", "v1:b"]);
});

it("names a higher file that overrides it", async () => {
  const { load, at } = machine({ [REPO]: entries({ tea: { enabled: false } }) });
  expect(await allowSkill(await load(), "tea", "v1:a")).toEqual({ file: at(USER), overriddenBy: at(REPO) });
});

it("writes nothing that would break the config", async () => {
  const { load } = machine();
  await expect(allowSkill(await load(), "tea", "abc")).rejects.toMatchObject({ code: "invalid-argument" });
  expect((await load()).files).toEqual([]);
});

it("loses none of twenty calls at once", async () => {
  const { load, at } = machine();
  const config = await load();
  const digests = Array.from({ length: 10 }, (_, i) => `v1:${i}`);
  await Promise.all(
    digests.flatMap((digest, i) => [allowSkill(config, `s${i}`, digest), allowSkill(config, "all", digest)]),
  );
  const { all, ...others } = (await load()).skills.entries;
  expect(all.digests.toSorted()).toEqual(digests);
  expect(Object.keys(others)).toHaveLength(10);
  expect(readdirSync(at("home/.skillyard"))).toEqual(["skillyard.json"]);
});
