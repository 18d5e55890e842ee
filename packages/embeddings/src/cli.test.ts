import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { machine } from "../../../test/cli.js";
import { skillText } from "../../../test/folders.js";
import { needs } from "../../../test/needs.js";
import { USER_CONFIG } from "../../../test/runtime.js";
import { SKILLS, toyEndpoint } from "./fixtures/toy-yard.js";

const installed = (resolver: object) => ({
  "home/.skillyard/node_modules/@skillyard/embeddings": { link: fileURLToPath(new URL("..", import.meta.url)) },
  [USER_CONFIG]: JSON.stringify({ plugins: ["@skillyard/embeddings"], resolver }),
});
const hookEvent = (prompt: string) => ({ input: JSON.stringify({ hook_event_name: "UserPromptSubmit", prompt }) });

test("the package's name in the config is enough for resolve, why and the hook", async () => {
  const { settings } = await toyEndpoint();
  const { run } = machine({ ...SKILLS, ...installed({ embeddings: settings, waitSeconds: 50 }) });
  const { stdout, stderr } = await run(["resolve", "a cuppa", "--debug"]);
  expect(stdout).toContain("Instructions for tea.");
  expect(stderr).toContain("meaning 1.00");
  expect((await run(["why", "tea", "a cuppa"])).stdout).toContain("meaning 1.00");
  // Meaning alone makes a match possible, not sure.
  const pointer = (await run(["hook", "claude-code"], hookEvent("a cuppa"))).stdout;
  expect(pointer).toContain("tea/SKILL.md");
  expect(pointer).not.toContain("Instructions for tea.");
});

test("the hook answers by words, and ends, when the endpoint hangs", async () => {
  const { settings, routes } = await toyEndpoint();
  routes["/v1/embeddings"] = () => {};
  const { run } = machine({ ...SKILLS, ...installed({ embeddings: { ...settings, timeoutSeconds: 600 } }) });
  const { stdout, code } = await run(["hook", "claude-code"], hookEvent("brew green tea"));
  expect([stdout, code]).toEqual([expect.stringContaining("Instructions for tea."), 0]);
});

test("resolve waits past the hook's deadline, and shows its progress on stderr", async () => {
  const { settings, routes, batches, answer } = await toyEndpoint();
  routes["/v1/embeddings"] = (response) => setTimeout(answer, batches.length === 1 ? 2500 : 0, response);
  const { run } = machine({ ...SKILLS, ...installed({ embeddings: settings }) });
  const { stdout, stderr } = await run(["resolve", "--batch"], { input: '{"id": 1, "query": "a cuppa"}' });
  expect(JSON.parse(stdout).matches).toMatchObject([{ name: "tea" }]);
  expect(stderr).toMatch(/^\[#+-+\] \d+% Embedding skills$/m);
});

test("the default model comes from the hub, and tells five skills apart by meaning", {
  timeout: 300_000,
}, async (context) => {
  const wanted = Boolean(process.env.CI || process.env.SKILLYARD_TEST_MODEL);
  needs(context, "a download from the model hub (set SKILLYARD_TEST_MODEL=1)", wanted);
  const skills = Object.entries({
    currency: "Convert money between currencies at today's exchange rate.",
    forecast: "Get the weather forecast for a place.",
    recipes: "Suggest a dish to cook from the ingredients at hand.",
    flights: "Search and book airline tickets.",
    minutes: "Summarise a meeting and list its action items.",
  }).map(([name, description]) => [`skills/${name}/SKILL.md`, skillText(name, { description })]);
  const network = Object.entries(process.env).filter(([name]) => /^(?:HF_|NODE_EXTRA_CA|SSL_CERT)/.test(name));
  const { run, root } = machine({ ...Object.fromEntries(skills), ...installed({}) }, Object.fromEntries(network));

  const cases = [
    ["how many yen do I get for 200 euros", ["currency"]],
    ["will it be sunny or rainy in Oslo on Friday", ["forecast"]],
    ["I need a plane from Lisbon to Rome", ["flights"]],
    ["fix the segfault in my parser", []],
    ["good morning, nice day", []],
    ["修复这个程序的错误", []],
  ];
  const input = cases.map(([query], id) => JSON.stringify({ id, query })).join("\n");
  const { stdout, stderr } = await run(["resolve", "--batch", "--skills-dir", join(root, "skills")], { input });
  expect(stderr).not.toContain("ranker");
  const found = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).matches.map(({ name }) => name));
  expect(found).toEqual(cases.map(([, names]) => names));
});
