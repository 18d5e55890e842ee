import { expect, test } from "vitest";
import { skillText, tempFolder } from "../../../test/folders.js";
import { yard } from "../../../test/runtime.js";
import { toyVector } from "./fixtures/toy-model.js";
import { SKILLS } from "./fixtures/toy-yard.js";
import { createEmbeddingsPlugin } from "./index.js";

const PATIENT = { waitSeconds: Number.POSITIVE_INFINITY };
const [GREETING, BREWING] = ["Thank the guests warmly.", "Brew the leaves gently."];
const sibling = (name: string, body: string) => ({
  [`project/skills/${name}/SKILL.md`]: skillText(name, { description: "Serve tea", body }),
});
/** Their descriptions are alike, and only the second's body is about tea. */
const SIBLINGS = { ...sibling("host", GREETING), ...sibling("pot", BREWING) };
const names = (matches) => matches.map(({ name }) => name);

/** `open` stands for a new process on the same machine. */
function setUp() {
  const env = { SKILLYARD_HOME: tempFolder() };
  const sent: string[] = [];
  async function open(tree, { isLocal = true, before = async (_text: string) => {} } = {}) {
    sent.length = 0;
    async function embed(texts: readonly string[]) {
      await before(texts[0]);
      sent.push(...texts);
      return texts.map(toyVector);
    }
    const plugin = createEmbeddingsPlugin({ embedder: { id: "toy", batchSize: 1, isLocal, embed } });
    return (await yard(tree, { env, plugins: [plugin] })).runtime;
  }
  return { open, sent };
}

test("bodies decide between siblings, whatever the limit", async () => {
  const { open, sent } = setUp();
  const first = await (await open(SIBLINGS, { isLocal: false })).rank("a cuppa");
  expect(names(first)).toEqual(["host", "pot"]);
  expect(sent).not.toContain(BREWING);

  const runtime = await open(SIBLINGS);
  expect(await runtime.rank("a cuppa")).toMatchObject([
    { name: "pot", score: first[0].score },
    { name: "host", score: first[1].score },
  ]);
  expect(names(await runtime.rank("a cuppa", { limit: 1 }))).toEqual(["pot"]);
  expect((await runtime.why("host", "a cuppa")).standing?.why).toBe("meaning 1.00, no word counts, closer look 0.50");
});

test("the last sentence outweighs the background", async () => {
  const runtime = await setUp().open(SKILLS);
  expect(names(await runtime.rank("I had a cuppa. Now who owes us?"))).toEqual(["invoices", "tea"]);
  expect(names(await runtime.rank("I know who owes us. Now a cuppa?"))).toEqual(["tea", "invoices"]);
});

test("where the gate refuses the choice, the skill that it passed still matches", async () => {
  const request = "Someone owes us. The bills are late. They owes more bills. Brew a cuppa.";
  const first = await (await setUp().open(SKILLS, { isLocal: false })).rank(request);
  const { open } = setUp();
  expect([names(first), names(await (await open(SKILLS)).rank(request))]).toEqual([
    ["invoices", "tea"],
    ["tea", "invoices"],
  ]);
  const runtime = await open({
    ...SKILLS,
    "project/skillyard.json": '{"skills":{"entries":{"tea":{"enabled":false}}}}',
  });
  const { matches } = await runtime.resolve(request, PATIENT);
  expect(names(matches)).toEqual(["invoices"]);
});

test("no body is read for a clear winner", async () => {
  const { open, sent } = setUp();
  const runtime = await open({ ...SKILLS, ...sibling("tea", BREWING) });
  expect(names(await runtime.rank("a cuppa"))).toEqual(["tea"]);
  expect(sent).not.toContain(BREWING);
});

test("no text is embedded twice, for a short request or a skill without prose", async () => {
  const { open, sent } = setUp();
  const runtime = await open({ ...sibling("host", GREETING), ...sibling("pot", "# Only a heading") });
  expect(names(await runtime.rank("a cuppa"))).toEqual(["pot", "host"]);
  expect(sent).toEqual([...new Set(sent)]);
});

test("a body is embedded once, and again when it changes", async () => {
  const { open, sent } = setUp();
  await (await open(SIBLINGS)).rank("a cuppa");
  await (await open(SIBLINGS)).rank("a cuppa");
  expect(new Set(sent)).toEqual(new Set(["a cuppa"]));

  const edited = await open({ ...SIBLINGS, ...sibling("pot", "Send the bills today.") });
  expect(names(await edited.rank("a cuppa"))).toEqual(["host", "pot"]);
  expect(new Set(sent)).toEqual(new Set(["a cuppa", "Send the bills today."]));
});

test("shortly before the deadline the first order answers, and the next request goes on from there", async () => {
  const { open, sent } = setUp();
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await (await open(SIBLINGS, { isLocal: false })).rank("a cuppa");
  const runtime = await open(SIBLINGS, { before: async (text) => (text === BREWING ? held : undefined) });
  expect(names(await runtime.rank("a cuppa", { waitSeconds: 2 }))).toEqual(["host", "pot"]);

  release();
  expect(names(await runtime.rank("a cuppa"))).toEqual(["pot", "host"]);
  expect(sent.filter((text) => text === GREETING)).toHaveLength(1);
});

test("a model that fails on a body is reported", async () => {
  const before = (text: string) => (text === BREWING ? Promise.reject(new Error("Out of memory")) : Promise.resolve());
  const runtime = await setUp().open(SIBLINGS, { before });
  expect((await runtime.resolve("a cuppa", PATIENT)).diagnostics).toMatchObject([
    { code: "ranker-failed", message: expect.stringContaining("Out of memory") },
  ]);
});
