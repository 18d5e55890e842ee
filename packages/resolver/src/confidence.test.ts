import { expect, test } from "vitest";
import { createIndex } from "./index.js";

const skill = (name, description, body = "") => ({ name, description, body });
const index = createIndex([
  skill("disk-usage", "Find out why a disk is full and free up space.", "Run du, and list the largest folders."),
  skill("terraform-tests", "Write and run tests for Terraform modules.", "Run the tests with terraform test."),
  skill("finishing-a-branch", "Decide how to merge a finished branch.", "Create a pull request for the new work."),
  skill(
    "mcp-builder",
    "Build an MCP server.",
    "Run the server. A request that fails gives a traceback with the file and line.",
  ),
  skill("meal-plan", "Plan a week of dinners."),
  skill("linear", "Manage issues in the Linear tracker."),
  skill("launch", "Announce a product, with positioning and channels."),
  skill("schema", "Add schema.org markup to a site for SEO."),
  skill("merge-documents", "Merges PDFs. NOT for scanning receipts, e.g.from a phone. Splits them too."),
  skill("teapot", "Cares for a teapot.", "Lorem ipsum dolor sit amet. ".repeat(1750)),
  skill("weather", "Get the forecast for a city: rain, snow and wind."),
]);
const answer = (request) => index.search(request).map(({ document, confidence }) => `${document.name} ${confidence}`);

test.each([
  "run the tests",
  "create a new branch for this",
  "have a look at @docs/plan.md",
  "see ./notes/weather/today.txt, it is wrong",
  "[Image #1] what is this?\nTraceback (most recent call last):\n  File \"/app/server.py\", line 3, in build\nKeyError: 'request'",
  "do you agree?\n> The Terraform tests would free up space",
  "fit a linear model",
  "launch the dev server",
  "update the schema",
  "scan this receipt",
  "scan this PDF receipt",
  "don't use the teapot skill",
])("%j gets nothing", (request) => {
  expect(answer(request)).toEqual([]);
});

test.each([
  ["why is my disk full", "disk-usage"],
  ["run the terraform tests", "terraform-tests"],
  ["create a Linear issue for this bug", "linear"],
  ["merge invoices.pdf and the other PDFs", "merge-documents"],
  ["split this PDF", "merge-documents"],
  ["fill the teapot", "teapot"],
  ["what is the weather in Paris", "weather"],
])("%j is sure of %s", (request, name) => {
  expect(answer(request)).toEqual([`${name} sure`]);
});

test.each([
  ["schema", ["schema"]],
  ["Use the linear skill for this", ["linear"]],
  ['do it with my "meal plan" skill, please', ["meal-plan"]],
  ["/launch tomorrow", ["launch"]],
  ["try $schema and then load skill teapot", ["schema", "teapot"]],
  ["use the schema skill and the teapot skill", ["schema", "teapot"]],
  ["fix the linear skill", []],
  ["fix the linear skill and the teapot skill", []],
  ["print $SCHEMA, or look in /launch", []],
  ["```\nuse the linear skill\n```", []],
])("%j calls for %j by name", (request, names) => {
  const named = index.search(request).filter(({ score }) => score === 1);
  expect(named.map(({ document }) => document.name)).toEqual(names);
});

test("only the best match can be sure", () => {
  const twins = createIndex(["kettle-one", "kettle-two"].map((name) => skill(name, "Descale a kettle.")));
  expect(twins.search("descale the kettle").map(({ confidence }) => confidence)).toEqual([
    expect.any(String),
    "possible",
  ]);
});

test("a doubt is explained", () => {
  expect(index.search("scan this PDF receipt", { minScore: 0 })[0].why).toContain(
    'but it is not for "scan", "receipt"',
  );
});

test.each(["` ", '"', "a/", "a.", "./", "@", "use ", "use a ", "don't use a ", "[Image ", "\n    "])(
  "a megabyte of %j is read to its end",
  (unit) => {
    expect(index.search(`${unit.repeat(2 ** 20 / unit.length)}\n\nuse the teapot skill`)[0].score).toBe(1);
  },
);
