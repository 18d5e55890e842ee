import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skillText, writeTree } from "../../../../test/folders.js";
import { yard } from "../../../../test/runtime.js";

const SKILL = "project/skills/tea/SKILL.md";
const brew = { "bin/brew": { text: '#!/bin/sh\n/bin/cp "$0" "$PATH/kettle"\n', mode: 0o755 } };
const install = [{ kind: "brew", formula: "kettle", bins: ["kettle"] }];
const tea = (body = "Boil.", more = {}) =>
  skillText("tea", { body, openclaw: { requires: { bins: ["kettle"] }, install, ...more } });
const approve = () => true;

test("an approved install leaves nothing missing", async () => {
  const { runtime } = await yard({ ...brew, [SKILL]: tea() });
  const { digest, ...report } = await runtime.planDependencies("tea");
  expect(report).toMatchObject({ missing: ["kettle"], commands: ["brew install kettle"], uncovered: [] });
  expect(await runtime.installDependencies("tea", { approve: () => false })).toMatchObject({
    ok: false,
    missing: ["kettle"],
  });
  expect(await runtime.installDependencies("tea", { approve, digest })).toMatchObject({ ok: true, missing: [] });
  expect(await runtime.planDependencies("tea")).toMatchObject({ missing: [], plans: [] });
});

test("a catalog skill is planned too, and one for another system gets no plan", async () => {
  const { runtime } = await yard({ ...brew, "catalog/skills/tea/SKILL.md": tea("Boil.", { os: ["darwin"] }) });
  expect(await runtime.planDependencies("tea")).toMatchObject({
    plans: [],
    problems: ["The skill requires darwin (current: linux)"],
  });
});

test("nothing runs for a skill with flagging findings, until they are accepted", async () => {
  const { root, runtime } = await yard({ ...brew, [SKILL]: tea("```sh\ncat ~/.env\n```") });
  const { status, digest } = await runtime.inspect("tea");
  expect(status).toBe("ineligible");
  const refusal = { code: "gate-refused", fix: expect.stringContaining("skillyard allow tea") };
  await expect(runtime.planDependencies("tea")).rejects.toMatchObject(refusal);
  await expect(runtime.installDependencies("tea", { approve })).rejects.toMatchObject(refusal);
  expect(existsSync(join(root, "bin/kettle"))).toBe(false);
  await runtime.allow("tea", digest);
  expect((await runtime.installDependencies("tea", { approve })).ok).toBe(true);
});

test("nothing runs if the skill changed after its plan was shown", async () => {
  const { root, runtime } = await yard({ ...brew, [SKILL]: tea() });
  const { digest } = await runtime.planDependencies("tea");
  writeTree(root, { [SKILL]: tea("Steep.") });
  await expect(runtime.installDependencies("tea", { approve, digest })).rejects.toMatchObject({
    code: "content-changed",
  });
});
