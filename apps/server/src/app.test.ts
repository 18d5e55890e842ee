import { once } from "node:events";
import { get } from "node:http";
import { sql } from "kysely";
import { pino } from "pino";
import { expect, test } from "vitest";
import { skillText, tempFolder } from "../../../test/folders.js";
import { bareServer, needsPostgres, send, teamServer } from "../../../test/server.js";

const MB = 1024 * 1024;
const failure = (status, code, message = /./) => ({
  status,
  body: { error: { code, message: expect.stringMatching(message), fix: expect.stringMatching(/./) } },
});
const bearer = ({ token }) => ({ authorization: `Bearer ${token}` });

/** fetch sets Host itself. */
async function statusOf(url, headers) {
  const [response] = await once(get(url, { headers, agent: false }), "response");
  return response.resume().statusCode;
}

test("malformed requests and unknown routes get their cause, in one shape", async () => {
  const { url, admin } = await teamServer();
  const raw = (text, type = "application/json") =>
    send(url, "POST", "/tokens", Buffer.from(text), { ...bearer(admin), "content-type": type });
  expect(await raw('{"name":')).toMatchObject(failure(400, "malformed-json"));
  expect(await raw("")).toMatchObject(failure(400, "malformed-json"));
  expect(await raw('{"name":7}')).toMatchObject(failure(400, "invalid-input", /name: /));
  expect((await raw("name=a", "text/plain")).body.error.code).toBe("invalid-input");
  expect(await admin.request("GET", "/teapots")).toMatchObject(
    failure(404, "route-not-found", /GET \/api\/v1\/teapots/),
  );
  expect(await admin.request("PUT", "/tokens", {})).toMatchObject(failure(404, "route-not-found"));
  expect((await admin.request("GET", "/skills/%E0%A4%A")).status).toBe(404);
});

test("a NUL, which PostgreSQL cannot take, is the request's fault", async (context) => {
  needsPostgres(context);
  const { admin } = await teamServer({ dialect: "postgres" });
  expect((await admin.request("GET", "/skills/a%00b")).status).toBeOneOf([400, 404]);
});

test("bodies are bounded, whether or not they declare a length, and only a skill's may be large", async () => {
  const { url, admin } = await teamServer();
  const big = "x".repeat(MB + 1);
  const refusal = failure(413, "request-too-large", /limit of 1 MB/);
  expect(await admin.request("POST", "/tokens", { name: big })).toMatchObject(refusal);
  expect(await send(url, "POST", "/auth/login", { name: big })).toMatchObject(refusal);

  const chunked = (name) =>
    fetch(`${url}/api/v1/tokens`, {
      method: "POST",
      headers: { ...bearer(admin), "content-type": "application/json" },
      body: new Blob([JSON.stringify({ name })]).stream(),
      duplex: "half",
    });
  expect([(await chunked(big)).status, (await chunked("laptop")).ok]).toEqual([413, true]);

  const files = [
    { path: "SKILL.md", content: skillText("tea") },
    { path: "notes.txt", content: "Steep it well.\n".repeat(100_000) },
  ];
  expect((await admin.request("POST", "/skills", { files })).status).toBe(201);
  expect((await send(url, "POST", "/skills", { files })).status).toBe(401);
  expect(await admin.request("POST", "/skills/upload?filename=a.zip", new Uint8Array(97 * MB))).toMatchObject(
    failure(413, "request-too-large", /limit of 96 MB/),
  );
});

test("the log has each request and the cause of a failure, but no secret, and the client gets no stack", async () => {
  const lines = [];
  const { admin, context, setupUrl } = await teamServer({ logger: pino({}, { write: (line) => lines.push(line) }) });
  await sql`drop table log`.execute(context.store.db);
  const answer = await admin.request("GET", "/log?note=hush");
  expect(answer).toMatchObject(failure(500, "internal-error", /^The server failed\.$/));
  expect(lines.slice(-2).map((line) => JSON.parse(line))).toMatchObject([
    { err: { message: expect.stringContaining("no such table") } },
    { method: "GET", path: "/api/v1/log", status: 500, user: "admin" },
  ]);
  for (const secret of [admin.token, admin.password, setupUrl.split("#")[1], "hush"]) {
    expect(lines.join("")).not.toContain(secret);
  }
});

test("on loopback the server answers only to its own names, and /mcp only to its own pages", async () => {
  const { url, setupUrl } = await bareServer({ publicUrl: "https://skills.example.com" });
  expect(setupUrl).toMatch(/^https:\/\/skills\.example\.com\/setup#./);
  const hosts = ["localhost:1", "[::1]:1", "Skills.Example.com", "other.example.com", "127.0.0.1.example.com"];
  expect(await Promise.all(hosts.map((host) => statusOf(`${url}/healthz`, { host })))).toEqual([
    200, 200, 200, 403, 403,
  ]);

  const origins = ["https://skills.example.com", "https://other.example.com", "null"];
  expect(await Promise.all(origins.map((origin) => statusOf(`${url}/mcp`, { origin })))).toEqual([401, 403, 403]);
  expect(await statusOf(`${url}/mcp`, { host: "other.example.com" })).toBe(403);
  expect((await fetch(`${url}/healthz`)).headers.get("strict-transport-security")).toContain("max-age");
});

test("pages fall back to index.html, and only hashed assets are cached for long", async () => {
  const webDir = tempFolder({ "index.html": "<p>Hello", "assets/main-1a2b.js": "let a;" });
  const { url } = await bareServer({ webDir });
  for (const [path, status, type, cache, text] of [
    ["/", 200, "text/html", "no-cache", "<p>Hello"],
    ["/skills/core:node.js", 200, "text/html", "no-cache", "<p>Hello"],
    ["/assets/main-1a2b.js", 200, "text/javascript", "immutable", "let a;"],
    ["/assets/main-old.js", 404, "json", "no-store", "route-not-found"],
    ["/api/v2/skills", 404, "json", "no-store", "route-not-found"],
  ]) {
    const response = await fetch(url + path);
    expect([response.status, await response.text()], path).toEqual([status, expect.stringContaining(text)]);
    expect(Object.fromEntries(response.headers), path).toMatchObject({
      "content-type": expect.stringContaining(type),
      "cache-control": expect.stringContaining(cache),
      "content-security-policy": expect.stringMatching(/^default-src 'none'(?!.*unsafe)/),
      "x-content-type-options": "nosniff",
    });
  }
  const plain = await fetch(url, { headers: { "accept-encoding": "gzip;q=0" } });
  expect([plain.headers.get("content-encoding"), await plain.text()]).toEqual([null, "<p>Hello"]);
});

test("the description is public, and says which routes are", async () => {
  const { url } = await bareServer();
  const { openapi, paths, security, components } = await (await fetch(`${url}/openapi.json`)).json();
  expect([openapi, security.flatMap(Object.keys)]).toEqual(["3.1.0", Object.keys(components.securitySchemes)]);
  const open = Object.keys(paths).filter((path) => Object.values(paths[path]).some((op) => op.security?.length === 0));
  const ways = ["device", "device/token", "link", "login", "methods", "setup", "sign-on", "sign-on/callback", "token"];
  expect(open.sort()).toEqual([...ways.map((way) => `/api/v1/auth/${way}`), "/healthz"]);
  expect(paths).toHaveProperty(["/api/v1/skills/{id}", "put"]);
});

test("metrics are for admins, and count by route", async () => {
  const { url, admin, addUser } = await teamServer();
  expect([await statusOf(`${url}/metrics`), await statusOf(`${url}/metrics`, bearer(await addUser("ana")))]).toEqual([
    401, 403,
  ]);
  for (const id of ["a", "b"]) await admin.request("GET", `/skills/${id}`);
  const text = await (await fetch(`${url}/metrics`, { headers: bearer(admin) })).text();
  expect(text).toContain('_count{method="GET",route="/api/v1/skills/:id",status="404"} 2');
  expect(text).toContain("skillyard_pending_analyses 0");
});
