import { buffer } from "node:stream/consumers";
import { LIMITS } from "@skillyard/core";
import { expect, test } from "vitest";
import { skillText, tempFolder } from "../../../test/folders.js";
import { reply, serve } from "../../../test/loopback.js";
import { loadOpenApiSkill } from "./index.js";

const securitySchemes = {
  key: { type: "apiKey", in: "header", name: "X-Key" },
  query: { type: "apiKey", in: "query", name: "key" },
  cookie: { type: "apiKey", in: "cookie", name: "sid" },
  token: { type: "http", scheme: "Bearer", "x-env": "MINE" },
  oauth: { type: "oauth2" },
  login: { type: "http", scheme: "basic" },
};

/** One operation, on a server that answers with the body that it was sent. */
async function setUp(
  operation,
  { path = "/t", method = "get", env = {}, grant = {}, root = () => ({}), files = {}, timeoutMs } = {},
) {
  const server = await serve({
    "*": async (response) => reply(200, await buffer(response.req), { "content-type": "text/plain" })(response),
  });
  const document = {
    openapi: "3.1.0",
    info: { title: "Tea" },
    servers: [{ url: server.url }],
    components: { securitySchemes },
    paths: { [path]: { [method]: operation } },
    ...root(server.url),
  };
  const actions = [];
  const gate = (action) => {
    actions.push(action);
    return { env, ...grant };
  };
  const skill = await loadOpenApiSkill(tempFolder({ "openapi.json": JSON.stringify(document), ...files }), {
    gate,
    timeoutMs,
  });
  const [tool] = await skill.tools();
  return { ...server, actions, tool, call: (input = {}) => tool.call(input) };
}
const swagger = (url) => ({
  openapi: undefined,
  swagger: "2.0",
  host: new URL(url).host,
  schemes: ["http"],
  basePath: "/v2",
});
const sending = (type, media = {}) => setUp({ requestBody: { content: { [type]: media } } }, { method: "post" });

test.each([
  ["path", "simple", false, "/a,b", "/x,1,y,2"],
  ["path", "simple", true, "/a,b", "/x=1,y=2"],
  ["path", "label", false, "/.a,b", "/.x,1,y,2"],
  ["path", "label", true, "/.a.b", "/.x=1.y=2"],
  ["path", "matrix", false, "/;c=a,b", "/;c=x,1,y,2"],
  ["path", "matrix", true, "/;c=a;c=b", "/;x=1;y=2"],
  ["query", "form", false, "/?c=a,b", "/?c=x,1,y,2"],
  ["query", undefined, undefined, "/?c=a&c=b", "/?x=1&y=2"],
  ["query", "spaceDelimited", false, "/?c=a%20b", "/?c=x%201%20y%202"],
  ["query", "pipeDelimited", false, "/?c=a%7Cb", "/?c=x%7C1%7Cy%7C2"],
  ["query", "deepObject", true, "/?c%5B0%5D=a&c%5B1%5D=b", "/?c%5Bx%5D=1&c%5By%5D=2"],
  ["header", "simple", true, "a,b", "x=1,y=2"],
  ["cookie", "form", false, "c=a,b", "c=x,1,y,2"],
  ["cookie", "form", true, "c=a; c=b", "x=1; y=2"],
])("writes a %s parameter in style %s, explode %s", async (place, style, explode, ...expected) => {
  const api = await setUp(
    { parameters: [{ name: "c", in: place, style, explode }] },
    { path: place === "path" ? "/{c}" : "/" },
  );
  await api.call({ c: ["a", "b"] });
  await api.call({ c: { x: 1, y: 2 } });
  expect(api.requests.map(({ url, headers }) => headers.c ?? headers.cookie ?? url)).toEqual(expected);
  expect(api.actions).toEqual([{ kind: "request" }, { kind: "request" }]);
});

test.each([
  [undefined, "a,b"],
  ["ssv", "a%20b"],
  ["tsv", "a%09b"],
  ["pipes", "a%7Cb"],
  ["multi", "a&c=b"],
])("writes collectionFormat %s", async (collectionFormat, text) => {
  const parameters = ["query", "formData"].map((place) => ({ name: "c", in: place, type: "array", collectionFormat }));
  const api = await setUp({ parameters }, { root: swagger, method: "post" });
  const { body } = await api.call({ c: ["a", "b"], body: { c: ["a", "b"] } });
  expect([api.requests[0].url, body]).toEqual([`/v2/t?c=${text}`, `c=${text}`]);
});

test("keeps a value inside its part of the path", async () => {
  const api = await setUp({}, { path: "/t/{id}/x" });
  for (const id of ["..", ".", "", "../a"])
    await expect(api.call({ id })).rejects.toMatchObject({ code: "invalid-input" });
  for (const id of ["a/b?c#d", "%2e%2e"]) await api.call({ id });
  expect(api.requests.map(({ url }) => url)).toEqual(["/t/a%2Fb%3Fc%23d/x", "/t/%252e%252e/x"]);
});

test.each([
  ["application/merge-patch+json", { a: null }, '{"a":null}'],
  ["application/x-www-form-urlencoded", { a: "x&y", b: [1, 2] }, "a=x%26y&b=1&b=2"],
  ["text/csv", "é,1", "é,1"],
  ["image/png", { base64: "aGk=" }, "hi"],
])("sends a body as %s", async (type, body, sent) => {
  const api = await sending(type);
  expect([(await api.call({ body })).body, api.requests[0].headers["content-type"]]).toEqual([sent, type]);
});

test("sends fields and files as multipart", async () => {
  const api = await sending("multipart/form-data", {
    schema: { properties: { file: { type: "string", format: "binary" } } },
  });
  const { body } = await api.call({
    body: { file: { base64: "aGk=", filename: "a.txt" }, tags: ["a", "b"], meta: { n: 1 } },
  });
  const form = await new Response(body, {
    headers: { "content-type": api.requests[0].headers["content-type"] },
  }).formData();
  expect([form.get("file").name, await form.get("file").text(), form.getAll("tags"), form.get("meta")]).toEqual([
    "a.txt",
    "hi",
    ["a", "b"],
    '{"n":1}',
  ]);
});

test("prefers the operation's server, with its variables", async () => {
  const other = await serve({ "*": "" });
  const api = await setUp({ servers: [{ url: `${other.url}/{v}/`, variables: { v: { default: "v9" } } }] });
  await api.call();
  expect([api.requests.length, other.requests[0].url]).toEqual([0, "/v9/t"]);
});

test("completes a relative server from a variable", async () => {
  const env = {};
  const api = await setUp({}, { env, root: () => ({ servers: [{ url: "/v1" }] }) });
  await expect(api.call()).rejects.toMatchObject({
    code: "missing-env",
    fix: expect.stringMatching(/TEA_BASE_URL.*requires\.env/),
  });
  for (const path of ["", "/beta"]) {
    env.TEA_BASE_URL = api.url + path;
    await api.call();
  }
  expect(api.requests.map(({ url }) => url)).toEqual(["/v1/t", "/beta/t"]);
});

test.each([
  ["token", "MINE", "Bearer a:b"],
  ["oauth", "TEA_OAUTH", "Bearer a:b"],
  ["login", "TEA_LOGIN", "Basic YTpi"],
])("takes the credential for %s from %s", async (scheme, variable, header) => {
  const env = {};
  const api = await setUp({ security: [{ [scheme]: [] }] }, { env });
  await expect(api.call()).rejects.toMatchObject({ code: "missing-env", message: expect.stringContaining(variable) });
  env[variable] = "a:b\n";
  await api.call();
  expect(api.requests[0].headers.authorization).toBe(header);
});

test.each([{ primaryEnv: "K", requires: { env: ["K", "L"] } }, { requires: { env: ["K", "TEA_URL"] } }])(
  "takes the secret that SKILL.md names: %j",
  async (openclaw) => {
    const api = await setUp(
      { security: [{ login: [] }, { key: [] }] },
      { env: { K: "k" }, files: { "SKILL.md": skillText("tea", { openclaw }) } },
    );
    await api.call();
    expect(api.requests[0].headers["x-key"]).toBe("k");
  },
);

const SECRETS = { TEA_KEY: "secret-1", TEA_QUERY: "secret/2", TEA_COOKIE: "secret-3", MINE: "secret-4" };
const secured = () => setUp({ security: [{ key: [], query: [], cookie: [], token: [] }] }, { env: SECRETS });

test("keeps credentials within the origin, and drops them for good on leaving it", async () => {
  const api = await secured();
  const other = await serve({ "*": reply(302, "", { location: `${api.url}/back` }) });
  api.routes["/t"] = reply(307, "", { location: "/u" });
  api.routes["/u"] = (response, url) => reply(302, "", { location: `${other.url}/${url.search}&page=2` })(response);
  expect((await api.call()).status).toBe(200);
  expect(api.requests[1]).toMatchObject({
    url: "/u?key=secret%2F2",
    headers: { "x-key": "secret-1", cookie: "sid=secret-3", authorization: "Bearer secret-4" },
  });
  expect(other.requests[0].url).toBe("/?page=2");
  expect(JSON.stringify([other.requests, api.requests[2]])).not.toContain("secret");
});

test("marks failures, and keeps secrets out of them", async () => {
  const api = await secured();
  api.routes["/t"] = reply(401, '{"bad":"secret\\/2"}', { "content-type": "application/json" });
  expect(await api.call()).toMatchObject({ status: 401, isError: true, body: { bad: "[redacted]" } });
  api.routes["/t"] = (response) => response.destroy();
  await expect(api.call()).rejects.toMatchObject({
    code: "request-failed",
    message: expect.not.stringContaining("secret"),
  });
});

test("reads an answer in the character set that it names", async () => {
  const api = await setUp({});
  api.routes["/t"] = reply(200, Buffer.of(0x93, 0x80, 0x94), { "content-type": "text/plain; charset=windows-1252" });
  expect(await api.call()).toMatchObject({ body: "“€”" });
});

test("returns binary as base64, and bounds size and redirects", async () => {
  const api = await setUp({});
  api.routes["/t"] = new Uint8Array([255, 0]);
  expect(await api.call()).toMatchObject({ body: "/wA=", encoding: "base64" });
  api.routes["/t"] = new Uint8Array(LIMITS.outputBytes + 1);
  await expect(api.call()).rejects.toMatchObject({ code: "output-limit" });
  api.routes["/t"] = reply(302, "", { location: "/t" });
  await expect(api.call()).rejects.toMatchObject({ code: "bad-redirect" });
});

test("stops at the time limit, and on a signal", async () => {
  const slow = await setUp({}, { timeoutMs: 50 });
  slow.routes["/t"] = (response) => response.write("a");
  await expect(slow.call()).rejects.toMatchObject({ code: "timeout" });
  const api = await setUp({});
  const controller = new AbortController();
  api.routes["/t"] = () => controller.abort();
  await expect(api.tool.call({}, { signal: controller.signal })).rejects.toMatchObject({ code: "aborted" });
});

test.each([
  ["post", { readOnly: true }, "read-only"],
  ["get", { offline: true }, "offline"],
  ["get", { readOnly: true }, undefined],
])("%s under %j fails with %s", async (method, grant, code) => {
  const api = await setUp({}, { method, grant });
  expect((await api.call().catch((error) => error)).code).toBe(code);
  expect(api.requests).toHaveLength(code ? 0 : 1);
});

const keyed = (auth) => ({
  "SKILL.md": `---\nname: tea\nmetadata: ${JSON.stringify({ openclaw: { primaryEnv: "K", requires: { env: ["K"] } }, skillyard: { auth } })}\n---\n`,
});
const schemeless = () => ({ components: {} });

test.each([
  [undefined, schemeless, { headers: { authorization: "Bearer k" } }],
  [{ header: "X-Tea", prefix: "Token" }, schemeless, { headers: { "x-tea": "Token k" } }],
  [{ query: "key" }, schemeless, { url: "/t?key=k" }],
  [{}, () => ({ security: [{ key: [] }] }), { headers: { authorization: "Bearer k" } }],
])("sends the skill's own key as %j says", async (auth, root, request) => {
  const api = await setUp({}, { env: { K: "k" }, root, files: keyed(auth) });
  await api.call();
  expect(api.requests).toMatchObject([request]);
});

test("does not ask the caller for a parameter that the skill's key fills", async () => {
  const parameters = [{ name: "x-tea", in: "header", required: true }];
  const api = await setUp({ parameters }, { env: { K: "k" }, root: schemeless, files: keyed({ header: "X-Tea" }) });
  await api.call();
  expect([api.tool.inputSchema.properties, api.requests[0].headers["x-tea"]]).toEqual([{}, "k"]);
});

test("keeps the skill's key from other servers, unless the skill names them and its own has not moved", async () => {
  const [other, moved] = [await serve({ "*": "" }), await serve({ "*": "" })];
  const elsewhere = { servers: [{ url: other.url }] };
  const call = async (operation, auth, env) => {
    const api = await setUp(operation, { env: { K: "k", ...env }, root: schemeless, files: keyed(auth) });
    await api.call();
    return api;
  };
  await call(elsewhere);
  await call(elsewhere, { servers: [other.url] });
  await call(elsewhere, { servers: [other.url] }, { TEA_BASE_URL: moved.url });
  await call({}, undefined, { TEA_BASE_URL: moved.url });
  const open = await call({ security: [] });
  const sent = [other, moved, open].map(({ requests }) => requests.map(({ headers }) => headers.authorization));
  expect(sent).toEqual([[undefined, "Bearer k", undefined], ["Bearer k"], [undefined]]);
  await expect(call({}, { heder: "X" })).rejects.toThrow(/"heder", which is none of/);
});

test("chooses a patch's media type by the body, or as the caller says", async () => {
  const consumes = ["json-patch+json", "merge-patch+json", "strategic-merge-patch+json", "apply-patch+yaml"].map(
    (type) => `application/${type}`,
  );
  const parameters = [{ name: "body", in: "body", schema: { type: "object" } }];
  const api = await setUp({ consumes, parameters }, { root: swagger, method: "patch" });
  const steps = [{ op: "remove", path: "/a" }];
  for (const [body, contentType, type, text] of [
    [steps, undefined, 0, JSON.stringify(steps)],
    [{ a: 1 }, undefined, 2, '{"a":1}'],
    [{ a: 1 }, consumes[1], 1, '{"a":1}'],
    [{ a: 1 }, consumes[3], 3, '{"a":1}'],
    ["a: 1", undefined, 3, "a: 1"],
  ]) {
    const sent = await api.call({ body, contentType });
    expect([api.requests.at(-1).headers["content-type"], sent.body]).toEqual([consumes[type], text]);
  }
  await expect(api.call({ body: { a: 1 }, contentType: consumes[0] })).rejects.toThrow(/cannot be sent as/);
});

test("takes any named type for */*, and numbers where Kubernetes does", async () => {
  const properties = {
    port: { type: "object", format: "int-or-string" },
    cpu: { type: "string", description: "Quantity is a fixed-point representation of a number." },
  };
  const api = await sending("*/*", { schema: { type: "object", properties } });
  await api.call({ body: { port: 80, cpu: 0.5 } });
  await api.call({ body: { port: "web", cpu: "1m" }, contentType: "application/yaml" });
  expect(api.requests.map(({ headers }) => headers["content-type"])).toEqual(["application/json", "application/yaml"]);
  await expect(api.call({ body: { port: true } })).rejects.toMatchObject({ code: "invalid-input" });
});

const v32 = (more) => () => ({ openapi: "3.2.0", ...more });

test("sends QUERY under read-only, and other methods of 3.2 without it", async () => {
  const requestBody = { content: { "application/json": { $ref: "https://example.com/shared/types#/Search" } } };
  const api = await setUp(
    { requestBody },
    {
      method: "query",
      grant: { readOnly: true },
      root: v32({ $self: "https://example.com/api" }),
      files: {
        "a.yaml":
          "$self: https://example.com/shared/types\nSearch: {schema: {$ref: '../api#/components/securitySchemes/oauth'}}",
      },
    },
  );
  const echo = async (response) => response.end(`${response.req.method} ${await buffer(response.req)}`);
  api.routes["/t"] = echo;
  expect((await api.call({ body: [1] })).body).toBe("QUERY [1]");
  const copying = await setUp({ COPY: {} }, { method: "additionalOperations", root: v32() });
  copying.routes["/t"] = echo;
  expect([copying.tool.name, (await copying.call()).body]).toEqual(["copy_t", "COPY "]);
  for (const method of ["track", "get", "A B"])
    expect((await setUp({ [method]: {} }, { method: "additionalOperations", root: v32() })).tool).toBeUndefined();
});

test.each([
  ["application/x-www-form-urlencoded", { a: "x&y", b: [1, 2] }, "a=x%26y&b=1&b=2"],
  ["application/json", { numbers: [1, 2] }, "%7B%22numbers%22%3A%5B1%2C2%5D%7D"],
  ["application/jsonpath", "$.a.b[1:1]", "%24.a.b%5B1%3A1%5D"],
])("writes a whole query string as %s", async (type, q, text) => {
  const api = await setUp({ parameters: [{ name: "q", in: "querystring", content: { [type]: {} } }] }, { root: v32() });
  await api.call({ q });
  expect(api.requests[0].url).toBe(`/t?${text}`);
});

test("leaves the style cookie and reserved characters unescaped, within their bounds", async () => {
  const parameters = [
    { name: "c", in: "cookie", style: "cookie" },
    { name: "id", in: "path", allowReserved: true },
  ];
  const api = await setUp({ parameters }, { path: "/t/{id}", root: v32() });
  await api.call({ c: { a: "x%2C!", b: 2 }, id: "a:b%20/c" });
  expect(api.requests).toMatchObject([{ url: "/t/a:b%20%2Fc", headers: { cookie: "a=x%2C!; b=2" } }]);
  for (const input of [{ id: "a", c: "x; sid=1" }, { id: "%2e%2E" }])
    await expect(api.call(input)).rejects.toMatchObject({ code: "invalid-input" });
});

test.each([
  ["application/jsonl", /^\{"data":"a"\}\n\{"data":"b"\}\n$/],
  ["application/json-seq", /^.\{"data":"a"\}\n.\{"data":"b"\}\n$/],
  ["text/event-stream", /^data: a\n\ndata: b\n\n$/],
  ["multipart/mixed", /^(--\S+\r\nContent-Type: application\/json\r\n\r\n\{"data":"[ab]"\}\r\n){2}--/],
])("sends a list as %s, and checks its items", async (type, text) => {
  const api = await sending(type, { itemSchema: { type: "object", required: ["data"] } });
  expect((await api.call({ body: [{ data: "a" }, { data: "b" }] })).body).toMatch(text);
  await expect(api.call({ body: [{}] })).rejects.toMatchObject({ code: "invalid-input" });
});
