import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { machine, USER } from "../../test/machine.js";
import { configJsonSchema, resolveConfig } from "../index.js";
import { DESCRIPTIONS } from "./descriptions.js";

const schema = await configJsonSchema();
const ajv = new Ajv({ allowUnionTypes: true, keywords: ["allowComments", "allowTrailingCommas"] });
const validate = ajv.compile(schema);
const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");
const documentWith = (key, value) => key.split(".").reduceRight((inner, step) => ({ [step]: inner }), value);

/** Every key of the schema with its schema, down to the fields that zod checks. `*` is any name. */
function keysOf({ properties = {}, additionalProperties }, above = "") {
  const fields = { ...properties, ...(typeof additionalProperties === "object" && { "*": additionalProperties }) };
  return Object.entries(fields).flatMap(([name, each]) => [[above + name, each], ...keysOf(each, `${above}${name}.`)]);
}
const KEYS = new Map(keysOf(schema));

/** The schema refuses what the loader fails on, and the unknown keys of which it warns. */
async function loads(document) {
  try {
    return !(await resolveConfig(document, { env: {} })).diagnostics.some(({ code }) => code === "unknown-key");
  } catch (error) {
    if (error.code !== "config-invalid") throw error;
    return false;
  }
}

test("the committed schema is up to date", () => {
  const fix = "Run: npm start -s -- schema > packages/config/skillyard.schema.json && npm run format";
  expect(JSON.parse(read("packages/config/skillyard.schema.json")), fix).toEqual(JSON.parse(JSON.stringify(schema)));
});

test("every key is described, and every description has a key", () => {
  const isZods = (key) => /^(?:review\.ai|resolver\.embeddings)\.|\*$/.test(key);
  expect([...KEYS].filter(([key, { description }]) => !description && !isZods(key))).toEqual([]);
  expect(Object.keys(DESCRIPTIONS).filter((key) => !KEYS.has(key))).toEqual([]);
});

test("the manual's table has the schema's keys and defaults", () => {
  const rows = [...read("docs/configuration.md").matchAll(/^\| `((?:\w+\.)+\w+|plugins)` \| (.*?) \|.*\|.*\|$/gm)];
  const documented = new Map(rows.map(([, key, initial]) => [key.replace(/NAME|ID/, "*"), initial]));
  for (const [key, initial] of documented) {
    expect(KEYS.has(key), key).toBe(true);
    expect(KEYS.get(key).default, key).toEqual(initial.startsWith("`") ? JSON.parse(initial.slice(1, -1)) : undefined);
  }
  const isCovered = (key) => [...documented.keys()].some((each) => `${each}.`.startsWith(`${key}.`));
  expect(Object.keys(DESCRIPTIONS).filter((key) => !isCovered(key))).toEqual(["skills.load"]);
});

test("accepts the configs of the manual and the examples", async () => {
  const pages = readdirSync(new URL("../../../../docs", import.meta.url)).filter((name) => name.endsWith(".md"));
  const blocks = pages
    // Its "skills" are those of a lock file, and of a keyword file.
    .filter((page) => !["lock-file.md", "resolving.md"].includes(page))
    .flatMap((page) => [...read(`docs/${page}`).matchAll(/^```jsonc?\n(.*?)^```/gms)])
    .map(([, text]) => text.replace(/"0c7f…"/, `"${"0c7f".repeat(8)}"`));
  const examples = ["audit-rule", "installer-kind"].map((name) => read(`examples/${name}/skillyard.json`));
  const configs = [...blocks, ...examples]
    .map((text) => parse(text))
    .filter((value) => Object.keys(value ?? {}).some((key) => KEYS.has(key)));
  expect(configs.length).toBeGreaterThan(8);
  for (const config of configs) expect(validate(config) || validate.errors, JSON.stringify(config)).toBe(true);
});

const AI = { provider: "anthropic", model: "m" };
const FINGERPRINT = "0c7f".repeat(8);
const VALUES = [
  ...[null, true, false, 0, 1, -1, 0.5, 86_401, 2 ** 31, 2 ** 60],
  ...["", " ", "true", "a\nb", "x".repeat(4097), "strict", "off", "read-only", "high", "v1:ab"],
  ...["https://example.com/a b", "http://localhost:1", "ftp://example.com", "example.com"],
  ...[[], [null], [1], [""], ["./a.mjs"], ["@a/b"], ["/a/b"], ["file:///a"], ["a b"], ["v1:ab"], [[]]],
  ...[{}, { a: 1 }, { a: [] }, { a: "off" }, { "//": "note" }, { "//": 1 }, { commentator: { enabled: 1 } }],
  ...[AI, { ...AI, provider: "x" }, { ...AI, more: 1 }, { ...AI, baseUrl: null }, { ...AI, baseUrl: "ftp://a" }],
  ...[
    { baseUrl: "http://a" },
    { baseUrl: "http://a", model: null },
    { baseUrl: "http://a", model: "m" },
    { severity: "high", flags: false },
  ],
  ...[{ source: "env", id: "A" }, { source: "env" }],
  ...["why", " ", undefined].map((reason) => [{ fingerprint: FINGERPRINT, reason }]),
  [{ fingerprint: "0c7f", reason: "why" }],
];

test("agrees with the loader on every key, for good and bad values", async () => {
  const disagreements = [];
  const verdicts = { true: 0, false: 0 };
  for (const key of KEYS.keys()) {
    for (const value of VALUES) {
      const document = JSON.parse(JSON.stringify(documentWith(key.replaceAll("*", "tea"), value)));
      const verdict = await loads(document);
      verdicts[verdict]++;
      if (validate(document) !== verdict) disagreements.push(`${verdict}: ${JSON.stringify(document).slice(0, 120)}`);
    }
  }
  expect(disagreements).toEqual([]);
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(500);
});

test("null sets nothing in a file either", async () => {
  const document = { runner: { env: { KUBECONFIG: null } }, review: { ai: { ...AI, baseUrl: null } } };
  expect(await machine({ [USER]: document }).load()).toMatchObject({ runner: { env: {} }, review: { ai: AI } });
});

test("$schema and other programs' sections pass, in silence", async () => {
  const document = { $schema: "./skillyard.schema.json", gateway: { port: 1 }, skills: { allowBundled: ["a"] } };
  expect(validate(document)).toBe(true);
  expect((await machine({ [USER]: document, "repo/skillyard.json": document }).load()).diagnostics).toEqual([]);
});
