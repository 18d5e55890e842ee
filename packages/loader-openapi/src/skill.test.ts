import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../../test/folders.js";
import { loadOpenApiSkill, openApiFormat } from "./index.js";

const load = (tree) => loadOpenApiSkill(tempFolder(tree));
const documentOf = (paths, rest = {}) =>
  JSON.stringify({ openapi: "3.0.3", info: { title: "Tea API" }, paths, ...rest });
const posting = (schema) => ({ post: { requestBody: { content: { "application/json": { schema } } } } });
const schemaOf = async (tree) => (await (await load(tree)).tools())[0].inputSchema;
const YAML = "swagger: 2.0\ninfo:\n  title: Thé\npaths:\n  /teas/{id}:\n    get: {}\n";

test.each([
  ["swagger.yaml", YAML],
  ["Swagger.YML", `\uFEFF${YAML.replaceAll("\n", "\r\n")}`],
  ["openapi.yaml", Buffer.from(`\uFEFF${YAML}`, "utf16le")],
  ["openapi.yml", Buffer.from(YAML, "latin1")],
])("reads %s as it was saved", async (name, bytes) => {
  const skill = await load({ [name]: bytes });
  expect([skill.name, skill.format, (await skill.tools())[0].name]).toEqual(["Thé", "openapi", "get_teas_id"]);
});

const bomb = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`).join("\n");
test.each([
  ['{\n"openapi": "3.0.0"\n"paths": {}}', /not valid JSON or YAML/, 3],
  ["info: {}\nopenapi: 4.0.0", /4.0.0 is not supported/, 2],
  ["```yaml\nopenapi: 3.1.0\n```", /code fence/, 1],
  ['// Teas\n{\n"openapi": "3.1.0"\n}', /comment/, 1],
  ["openapi:\u00a03.1.0\ninfo: {}", /no-break space/, 1],
  ["", /no "openapi" or "swagger"/, 1],
  [`openapi: 3.1.0\na0: &a0 x\n${bomb}`, /aliases/, undefined],
  ["openapi: 3.1.0\na: &a [*a]", /deeper|aliases/, undefined],
])("says what is wrong with document %#", async (text, message, line) => {
  await expect(load({ "openapi.yaml": text })).rejects.toMatchObject({
    code: "invalid-openapi",
    message: expect.stringMatching(message),
    fix: expect.any(String),
    line,
  });
});

test("gives valid, unique names of at most 64 characters", async () => {
  const long = { operationId: "x".repeat(70) };
  const skill = await load({
    "openapi.json": documentOf({
      "/a": { get: long, put: long, post: { operationId: "tea.add one" }, delete: { operationId: "茶" } },
    }),
  });
  expect((await skill.tools()).map(({ name }) => name)).toEqual([
    "x".repeat(64),
    `${"x".repeat(62)}_2`,
    "tea_add_one",
    "delete_a",
  ]);
});

test("prefixes a parameter only on a clash, and lets the operation override its path", async () => {
  const parameters = ["id", "body", "size"].map((name) => ({ name, in: "query", schema: { type: "integer" } }));
  const item = {
    parameters: [{ name: "size", in: "query", required: true }],
    post: { ...posting({}).post, parameters },
  };
  const schema = await schemaOf({ "openapi.json": documentOf({ "/{id}": item }) });
  expect(Object.keys(schema.properties)).toEqual(["path_id", "size", "query_id", "query_body", "body"]);
  expect(schema.required).toEqual(["path_id"]);
});

test("converts the schema dialect of 3.0", async () => {
  const properties = {
    id: { readOnly: true },
    kind: { type: "string", enum: ["a"], nullable: true, pattern: "(?i)a" },
    grams: { minimum: 0, exclusiveMinimum: true, maximum: 9, exclusiveMaximum: false },
  };
  const schema = await schemaOf({
    "openapi.json": documentOf({ "/": posting({ allOf: [{ properties }, { required: ["id", "kind"] }] }) }),
  });
  expect(schema.properties.body.allOf).toEqual([
    {
      properties: {
        id: { readOnly: true },
        kind: { type: ["string", "null"], enum: ["a", null] },
        grams: { exclusiveMinimum: 0, maximum: 9 },
      },
    },
    { required: ["kind"] },
  ]);
});

test("keeps cycles across files in $defs, and validates through them", async () => {
  const skill = await load({
    "openapi.json": documentOf({ "/": posting({ $ref: "my%20types/tea.yaml#/Tea" }) }),
    "my types/tea.yaml":
      "Tea: {properties: {blend: {$ref: ../blend.json}, name: {$ref: '#/Name'}}}\nName: {type: string}",
    "blend.json": '{"items": {"$ref": "my types/tea.yaml#/Tea"}}',
  });
  const [tool] = await skill.tools();
  expect(tool.inputSchema.$defs).toEqual({
    Tea: { properties: { blend: { items: { $ref: "#/$defs/Tea" } }, name: { type: "string" } } },
  });
  await expect(tool.call({ body: { blend: [{ name: {} }] } })).rejects.toMatchObject({ code: "invalid-input" });
});

test.each([
  "../outside.json",
  "link.json",
  "node_modules/a.json",
  "https://example.com/a.json",
  "/a.json",
  "#/none",
  "#/loop",
  "#/constructor",
])("leaves out only the operation that refers to %s", async ($ref) => {
  const root = tempFolder({
    "outside.json": "{}",
    "skill/link.json": { link: "../outside.json" },
    "skill/node_modules/a.json": "{}",
    "skill/openapi.yaml": `openapi: 3.1.0\nloop: {$ref: "#/loop"}\npaths:\n  /good: {get: {}}\n  /bad: ${JSON.stringify(posting({ $ref }))}`,
  });
  const skill = await loadOpenApiSkill(join(root, "skill"));
  expect((await skill.tools()).map(({ name }) => name)).toEqual(["get_good"]);
  expect(skill.diagnostics).toMatchObject([{ code: "operation-skipped", line: 5 }]);
});

test("describes a document, with the variables that it may read", async () => {
  const text = documentOf({}, { components: { securitySchemes: { apiKey: {}, other: { "x-env": "MINE" } } } });
  expect(await openApiFormat.describe(text)).toEqual({
    name: "Tea API",
    description: "Calls Tea API.",
    env: ["TEA_API_KEY", "MINE", "TEA_BASE_URL"],
  });
});

test("operations that share an id are told apart by their routes", async () => {
  const get = { operationId: "readPot", summary: "Reads a pot." };
  const paths = { "/v1/pot": { get }, "/v2/pot": { get }, "/cup": { get: { ...get, operationId: "readCup" } } };
  const tools = await (await load({ "openapi.json": documentOf(paths) })).tools();
  expect(tools.map(({ name, description }) => `${name} ${description}`)).toEqual([
    "readPot GET /v1/pot: Reads a pot.",
    "readPot_2 GET /v2/pot: Reads a pot.",
    "readCup Reads a pot.",
  ]);
});
