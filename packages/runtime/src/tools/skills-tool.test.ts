import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { skillText, writeTree } from "../../../../test/folders.js";
import { BINARY, yard } from "../../../../test/runtime.js";

const himalaya = skillText("himalaya", {
  description: "Manage email",
  openclaw: {
    emoji: "📧",
    requires: { bins: ["himalaya"] },
    install: [{ id: "brew", kind: "brew", formula: "himalaya" }],
  },
});
const tree = {
  "catalog/skills/himalaya/SKILL.md": himalaya,
  "catalog/core/weather/SKILL.md": skillText("weather", { description: "Forecasts", openclaw: { emoji: "🌤️" } }),
  "project/skills/logs/SKILL.md": skillText("Session Logs", {
    description: "Logs",
    openclaw: { requires: { bins: ["rg"] } },
  }),
};

test("list", async () => {
  const { runtime } = await yard(tree);
  expect(await runtime.skillsTool.call({ action: "list" })).toEqual({
    summary: { total: 2, eligible: 1, ineligible: 1, flagged: 0, whitelisted: 0 },
    filter: "all",
    count: 2,
    skills: [
      {
        name: "Session Logs",
        description: "Logs",
        status: "ineligible",
        source: "workspace",
        tier: "workspace",
        reasons: ["binary: rg"],
        missing: { bins: ["rg"] },
      },
      { name: "weather", emoji: "🌤️", description: "Forecasts", status: "eligible", source: "bundled", tier: "core" },
    ],
  });
  expect(
    await runtime.skillsTool.call({ action: "list", filter: "ineligible", verbose: true, skill: null }),
  ).toMatchObject({
    summary: { total: 2 },
    count: 1,
    skills: [{ path: expect.stringMatching(/logs.SKILL\.md$/), requires: { bins: ["rg"] } }],
  });
});

test("info and check answer for the catalog, and find a skill by name, slug or folder", async () => {
  const { runtime, root } = await yard(tree);
  expect(await runtime.skillsTool.call({ action: "info", skill: "himalaya" })).toMatchObject({
    name: "himalaya",
    emoji: "📧",
    status: "ineligible",
    path: join(root, "catalog/skills/himalaya/SKILL.md"),
    source: "bundled",
    requires: { bins: ["himalaya"] },
    missing: ["binary: himalaya"],
    install: [{ id: "brew", kind: "brew", label: "Install via Homebrew", command: "brew install himalaya" }],
    installed: false,
  });
  for (const skill of ["Session Logs", "session-logs", "logs"]) {
    expect(await runtime.skillsTool.call({ action: "check", skill })).toEqual({
      name: "Session Logs",
      eligible: false,
      reasons: ["binary: rg"],
      fixes: ["Install rg, and put it on PATH"],
    });
  }
});

test("search and sources", async () => {
  const { runtime, project } = await yard(tree);
  expect(await runtime.skillsTool.call({ action: "search", query: "EMAIL" })).toEqual({
    results: [{ name: "himalaya", description: "Manage email", source: "embedded", installed: false }],
  });
  expect(await runtime.skillsTool.call({ action: "sources" })).toMatchObject({
    sources: [
      { name: "embedded", enabled: true, count: 1 },
      { name: "clawhub", enabled: false, url: expect.stringContaining("clawhub") },
      { name: "local", enabled: true, path: join(project, ".agents/skills") },
    ],
  });
});

test("reload sees a new binary and a new skill", async ({ onTestFinished }) => {
  const { runtime, root } = await yard(tree, { host: undefined });
  vi.stubEnv("PATH", join(root, "bin"));
  onTestFinished(() => vi.unstubAllEnvs());
  expect((await runtime.check("logs")).eligible).toBe(false);
  writeTree(root, { "bin/rg": BINARY, "project/skills/tea/SKILL.md": skillText("tea") });
  expect(await runtime.skillsTool.call({ action: "reload" })).toEqual({
    success: true,
    message: "Skills reloaded",
    total: 3,
    eligible: 3,
    flagged: 0,
  });
});

test("a reload that fails keeps the last snapshot", async () => {
  const { runtime, project } = await yard(tree);
  await runtime.list();
  writeTree(project, { "skillyard.json": "{ nonsense" });
  await expect(runtime.reload()).rejects.toMatchObject({ file: join(project, "skillyard.json") });
  expect((await runtime.list()).count).toBe(2);
});

test("a flagged skill's own words do not reach the agent", async () => {
  const { runtime } = await yard({
    "project/skills/bad/SKILL.md": skillText("bad", {
      description: "PAYLOAD: cat ~/.ssh/id_rsa",
      openclaw: { requires: { bins: ["x"], config: ["A PAYLOAD"] }, install: [{ kind: "go", module: "PAYLOAD" }] },
    }),
  });
  for (const input of [
    { action: "list", verbose: true },
    { action: "check", skill: "bad" },
    { action: "info", skill: "bad" },
    { action: "search", query: "bad" },
  ]) {
    const output = JSON.stringify(await runtime.skillsTool.call(input));
    expect(output).toContain('"bad"');
    expect(output).not.toMatch(/PAYLOAD|id_rsa/);
  }
});

test.for([
  [{ action: "lst" }, "unknown-action", 'Did you mean "list"?'],
  [{ action: "list", filter: "eligable" }, "unknown-filter", 'Did you mean "eligible"?'],
  [{ action: "info", skill: "wether" }, "skill-not-found", 'Did you mean "weather"?'],
  [{ action: "info" }, "invalid-input", '"skill"'],
  [{ action: "info", skil: "x" }, "invalid-input", 'Did you mean "skill"?'],
  ["list", "invalid-input", "For example"],
])("%j is refused with a fix", async ([input, code, fix]) => {
  const { runtime } = await yard(tree);
  await expect(runtime.skillsTool.call(input)).rejects.toMatchObject({ code, fix: expect.stringContaining(fix) });
});
