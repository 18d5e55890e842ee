import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { GOCLAW, machine, REPO, USER } from "../../test/machine.js";

it.each([USER, REPO])("refuses a newer %s before its keys are judged, and leaves it as it is", async (path) => {
  const { at, load } = machine({ [path]: { version: 2, skills: { enabled: "sometimes" } } });
  const text = readFileSync(at(path), "utf8");
  const refusal = { code: "config-too-new", file: at(path), line: 2, fix: "Upgrade Skillyard." };
  await expect(load()).rejects.toMatchObject(refusal);
  expect(readFileSync(at(path), "utf8")).toBe(text);
});

it.each([
  [USER, 1],
  [REPO, "2.0.0"],
  [GOCLAW, 2],
])("reads %s with the version %j", async (path, version) => {
  const { load } = machine({ [path]: { version, resolver: { limit: 7 } } });
  expect(await load()).toMatchObject({ resolver: { limit: 7 }, diagnostics: [] });
});
