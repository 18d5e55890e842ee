import type { Ranker } from "@skillyard/core";
import { expect, test, vi } from "vitest";
import { skillText } from "../../../../test/folders.js";
import { USER_CONFIG, yard } from "../../../../test/runtime.js";

const tree = {
  "project/skills/tea/SKILL.md": skillText("tea", { description: "Brew green or black tea" }),
  "project/skills/invoices/SKILL.md": skillText("invoices", { description: "Send and chase invoices" }),
};
const open = (ranks: Ranker["rank"][], files = {}) =>
  yard(
    { ...tree, ...files },
    { plugins: [{ name: "acme", apiVersion: 1, rankers: ranks.map((rank, index) => ({ id: `r${index}`, rank })) }] },
  );
const favouring =
  (name: string, score = 0.9): Ranker["rank"] =>
  (_, { skills }) =>
    skills.filter((skill) => skill.name === name).map((skill) => ({ skill, score, why: "a hunch" }));

test("a ranker decides for resolve, rank, prompt, why and test", async () => {
  const { runtime } = await open([favouring("tea")], { "project/skills/tea/evals/a.json": '["a cuppa"]' });
  expect((await runtime.resolve("a cuppa")).matches).toMatchObject([{ name: "tea", score: 0.9, why: "a hunch" }]);
  expect(await runtime.rank("a cuppa")).toMatchObject([{ name: "tea" }]);
  expect((await runtime.prompt({ for: "a cuppa" })).included).toEqual(["tea", "invoices"]);
  expect((await runtime.why("tea", "a cuppa")).standing).toMatchObject({ selected: true, rank: 1, why: "a hunch" });
  expect((await runtime.test()).ok).toBe(true);
});

test("the runtime hears a ranker's progress in prompt, why and test, and its end although the ranker fails", async () => {
  const rank: Ranker["rank"] = (_, { onProgress }) => {
    onProgress({ task: "Fetching", done: 1, total: 2 });
    throw new Error("The line is down.");
  };
  const heard = new Set<number>();
  const { runtime } = await yard(
    { ...tree, "project/skills/tea/evals/a.json": '["a cuppa"]' },
    {
      plugins: [{ name: "acme", apiVersion: 1, rankers: [{ id: "r", rank }] }],
      onProgress: ({ done }) => heard.add(done),
    },
  );
  for (const call of [() => runtime.prompt({ for: "tea" }), () => runtime.why("tea", "tea"), () => runtime.test()]) {
    heard.clear();
    await call();
    expect([...heard]).toEqual([1, 2]);
  }
});

test("the threshold and the gate come after a ranker", async () => {
  const weak = await open([favouring("tea", 0.4)]);
  expect((await weak.runtime.resolve("brew tea")).matches).toEqual([]);

  const { runtime } = await open([favouring("tea")], {
    "project/skills/tea/SKILL.md": skillText("tea", { openclaw: { requires: { bins: ["kettle"] } } }),
  });
  expect(await runtime.resolve("a cuppa")).toMatchObject({ matches: [], skipped: [{ name: "tea" }] });
});

test("each ranker gets the scores of the one before", async () => {
  const halve: Ranker["rank"] = (_, { scores }) => scores.map((each) => ({ ...each, score: each.score / 2 }));
  const { runtime } = await open([favouring("invoices", 0.8), halve]);
  expect(await runtime.rank("brew tea", { minScore: 0 })).toMatchObject([{ name: "invoices", score: 0.4 }]);
});

test.for([
  ["throws", () => JSON.parse("{")],
  ["rejects", () => Promise.reject("no")],
  ["gives no list", () => ({})],
  ["gives a list with holes", () => new Array(2)],
  ["invents a skill", () => [{ skill: { name: "tea" }, score: 1, why: "" }]],
  ["scores NaN", favouring("invoices", Number.NaN)],
  ["scores above 1", favouring("invoices", 7)],
  ["scores twice", (_, { scores }) => [...scores, ...scores]],
  ["gives no reason", (_, { skills }) => [{ skill: skills[0], score: 1 }]],
  ["spoils its input and fails", (_, { scores }) => Object.assign(scores[0], { score: 0 })],
])("a ranker that %s gives a warning and the lexical result", async ([, rank]) => {
  const plain = await (await yard(tree)).runtime.resolve("brew green tea");
  const { runtime, warnings } = await open([rank]);
  const { matches, diagnostics } = await runtime.resolve("brew green tea");
  expect(matches).toMatchObject([{ name: "tea", score: plain.matches[0].score, why: plain.matches[0].why }]);
  expect(diagnostics).toMatchObject([{ code: "ranker-failed", severity: "warning" }]);

  await runtime.rank("brew green tea");
  await runtime.rank("black tea");
  expect(warnings).toEqual([expect.stringContaining('The ranker "r0" failed')]);
});

test("resolve stops waiting for a ranker that never answers, and tells it so", async () => {
  const rank = vi.fn<Ranker["rank"]>(() => new Promise(() => {}));
  const { runtime } = await open([rank], { [USER_CONFIG]: '{ "resolver": { "waitSeconds": 0.05 } }' });
  expect(await runtime.resolve("brew green tea")).toMatchObject({
    matches: [{ name: "tea" }],
    diagnostics: [{ code: "ranker-timeout" }],
  });
  expect(rank.mock.calls[0][1].signal.aborted).toBe(true);
});

test("a ranker is told its deadline, if it has one", async () => {
  const rank = vi.fn(favouring("invoices"));
  const { runtime } = await open([rank]);
  const before = Date.now();
  await runtime.resolve("brew green tea", { waitSeconds: 60 });
  await runtime.rank("brew green tea");
  const [timed, patient] = rank.mock.calls.map(([, { deadline }]) => deadline);
  expect([timed - 60_000 >= before, timed - 60_000 <= Date.now(), patient]).toEqual([true, true, undefined]);
});

test("no ranker is asked about a keyword match or an empty request", async () => {
  const rank = vi.fn(favouring("invoices"));
  const { runtime } = await open([rank], {
    "project/skillyard.json": '{ "resolver": { "keywordsFile": "keywords.json" } }',
    "project/keywords.json": JSON.stringify({ skills: { tea: { keywords: ["cuppa"] } } }),
  });
  expect((await runtime.resolve("a cuppa")).matches).toMatchObject([{ name: "tea", via: "keyword" }]);
  expect((await runtime.resolve(" ")).matches).toEqual([]);
  expect(rank).not.toHaveBeenCalled();
});
