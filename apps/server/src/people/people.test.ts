import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bareServer, DIALECTS, needsPostgres, send, succeed, teamServer } from "../../../../test/server.js";
import { createRouter } from "../http.js";
import { createPeople } from "./routes.js";

vi.setConfig({ testTimeout: 60_000 });

const PASSWORD = "a new and long password";
const cookieOf = ({ headers }) => headers.get("set-cookie")?.split(";")[0];

async function browser(url, { user, password }) {
  const answer = await send(url, "POST", "/auth/login", { name: user.name, password });
  const headers = { cookie: cookieOf(answer), "x-csrf-token": answer.body.csrfToken };
  const request = (method, path, body?, more = {}) => send(url, method, path, body, { ...headers, ...more });
  return { answer, request, me: async () => (await request("GET", "/auth/me")).status };
}

function stopClock() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  return (ms) => vi.setSystemTime(Date.now() + ms);
}

describe.for(DIALECTS)("on %s", (dialect) => {
  test("of two uses of the set-up link one wins, and then there is no link", async (context) => {
    needsPostgres(context, dialect);
    const { url, setupUrl, storage, close } = await bareServer({ dialect });
    const setUp = (name, token = new URL(setupUrl).hash.slice(1), password = PASSWORD) =>
      send(url, "POST", "/auth/setup", { token, name, password });
    expect((await setUp("eve", "wrong")).body.error.code).toBe("setup-token");
    expect((await setUp("eve", undefined, "short")).body.error.message).toContain("at least 10 characters");

    const [won, lost] = (await Promise.all([setUp("ana"), setUp("bo")])).sort((a, b) => a.status - b.status);
    expect(won.body.user.roles).toEqual(["member", "admin"]);
    expect(lost).toMatchObject({ status: 403, body: { error: { code: "setup-done" } } });
    expect((await send(url, "GET", "/users", undefined, { cookie: cookieOf(won) })).body.total).toBe(1);
    await close();
    expect((await bareServer(storage)).setupUrl).toBeUndefined();
  });

  test("changes are logged, and no secret is stored", async (context) => {
    needsPostgres(context, dialect);
    const server = await teamServer({ dialect });
    const { url, admin, addUser } = server;
    const ana = await addUser("ana");
    const { answer } = await browser(url, ana);
    await succeed(admin.request("PATCH", "/settings", { runScripts: true }));
    expect((await ana.request("GET", "/settings")).body).toEqual({ runScripts: true });
    await succeed(admin.request("PATCH", `/users/${ana.user.id}`, { roles: ["skill_reviewer"] }));

    const { items } = await succeed(admin.request("GET", "/log"));
    expect(items.slice(0, 5).map(({ actor, action }) => `${actor} ${action}`)).toEqual([
      "admin user.roles",
      "admin settings.change",
      "ana user.login",
      "ana token.create",
      "admin user.create",
    ]);
    const tables = ["users", "sessions", "tokens", "setup_tokens"];
    const rows = await Promise.all(
      tables.map((table) => server.context.store.db.selectFrom(table).selectAll().execute()),
    );
    for (const secret of [ana.password, ana.token, cookieOf(answer).split("=")[1]])
      expect(JSON.stringify([rows, items])).not.toContain(secret);
  });

  test("roles that are added and removed at once by two admins leave each other alone", async (context) => {
    needsPostgres(context, dialect);
    const { admin, addUser } = await teamServer({ dialect });
    const { user } = await addUser("ana", ["admin"]);
    const change = (body, id = user.id) => admin.request("PATCH", `/users/${id}`, body);
    await Promise.all(
      [{ removeRoles: ["admin", "member"] }, { addRoles: ["skill_reviewer"] }].map((each) => change(each)),
    );
    for (const unclear of [
      { roles: [], addRoles: ["admin"] },
      { addRoles: ["admin"], removeRoles: ["admin"] },
    ])
      expect((await change(unclear)).body.error.code).toBe("invalid-input");
    expect((await change({})).body.roles).toEqual(["member", "skill_reviewer"]);
    expect((await change({ removeRoles: ["admin"] }, admin.user.id)).body.error.code).toBe("last-admin");
  });

  test("two admins cannot both step down", async (context) => {
    needsPostgres(context, dialect);
    const { admin, addUser } = await teamServer({ dialect });
    for (const change of [{ roles: [] }, { disabled: true }])
      expect((await admin.request("PATCH", `/users/${admin.user.id}`, change)).body.error.code).toBe("last-admin");
    const both = [admin, await addUser("bo", ["admin"])];
    const answers = await Promise.all(
      both.map((each) => each.request("PATCH", `/users/${each.user.id}`, { roles: [] })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });
});

test("a token that is revoked on one replica stops working on the other", async (context) => {
  needsPostgres(context);
  const { admin, storage } = await teamServer({ dialect: "postgres" });
  const there = admin.at((await bareServer(storage)).url);
  const { items } = await succeed(there.request("GET", "/tokens"));
  await succeed(admin.request("DELETE", `/tokens/${items[0].id}`));
  await expect.poll(async () => (await there.request("GET", "/auth/me")).status, { timeout: 20_000 }).toBe(401);
});

test("a wrong password and an unknown name get the same answer, and only the right one learns of being disabled", async () => {
  const { url, admin, addUser } = await teamServer();
  const ana = await addUser("ana");
  const session = await browser(url, ana);
  expect(await session.me()).toBe(200);
  await succeed(admin.request("PATCH", `/users/${ana.user.id}`, { disabled: true }));
  const login = async (name) => (await send(url, "POST", "/auth/login", { name, password: ana.password })).body;
  const refusal = await login("nobody");
  expect(refusal.error.code).toBe("wrong-login");
  const guess = (await send(url, "POST", "/auth/login", { name: "ana", password: "a guess" })).body;
  expect([await login("admin"), guess, await login("\0")]).toEqual([refusal, refusal, refusal]);
  const told = { code: "user-disabled", fix: "Ask an admin (admin) to enable it again." };
  expect((await login("ana")).error).toMatchObject(told);
  expect(await ana.request("GET", "/published")).toMatchObject({ status: 401, body: { error: told } });

  await succeed(admin.request("PATCH", `/users/${ana.user.id}`, { disabled: false }));
  expect([await session.me(), (await ana.request("GET", "/auth/me")).status]).toEqual([401, 401]);
  expect((await login("ANA")).user.name).toBe("ana");
  expect((await admin.request("POST", "/users", { name: "Ana", password: PASSWORD })).status).toBe(409);
});

test("a cookie changes nothing without the CSRF token, or from another origin", async () => {
  const { url, admin } = await teamServer();
  const { answer, request, me } = await browser(url, admin);
  expect(answer.headers.get("set-cookie")).toMatch(/; HttpOnly; SameSite=Strict$/);
  expect((await request("GET", "/auth/me")).body.csrfToken).toBe(answer.body.csrfToken);

  const logOut = (headers) => request("POST", "/auth/logout", undefined, headers);
  expect((await logOut({ "x-csrf-token": "" })).body.error.code).toBe("csrf");
  const credentials = { name: "admin", password: admin.password };
  for (const foreign of [{ origin: "https://example.com" }, { origin: "null" }, { "sec-fetch-site": "cross-site" }]) {
    expect((await logOut(foreign)).body.error.code).toBe("wrong-origin");
    expect((await send(url, "POST", "/auth/login", credentials, foreign)).body.error.code).toBe("wrong-origin");
  }
  expect((await logOut({ origin: url })).status).toBe(204);
  expect(await me()).toBe(401);
});

test("a request that is meant for another user neither reads nor writes, and the login stays", async () => {
  const { url, admin, addUser } = await teamServer();
  const ana = await addUser("ana");
  const { request } = await browser(url, admin);
  const meantFor = ({ user }) => ({ "x-expected-user": user.id });
  for (const [method, path] of [
    ["GET", "/tokens"],
    ["POST", "/auth/logout"],
  ]) {
    const answer = await request(method, path, undefined, meantFor(ana));
    expect([answer.status, answer.body.error.code, cookieOf(answer)]).toEqual([401, "other-user", undefined]);
  }
  expect((await request("GET", "/tokens", undefined, meantFor(admin))).status).toBe(200);
});

test("behind https the cookie is Secure, and a session expires", async () => {
  const { url, admin } = await teamServer({ publicUrl: "https://skills.example.com" });
  const { answer, me } = await browser(url, admin);
  expect(answer.headers.get("set-cookie")).toContain("; Secure");
  const pass = stopClock();
  pass(14 * 24 * 3600_000 - 30_000);
  expect(await me()).toBe(200);
  pass(30_000);
  expect(await me()).toBe(401);
});

test("a new password ends every session, and the page that asked gets a new one", async () => {
  const { url, admin } = await teamServer();
  const [here, elsewhere] = [await browser(url, admin), await browser(url, admin)];
  expect(await elsewhere.me()).toBe(200);
  const change = (current) => here.request("POST", "/auth/password", { current, password: PASSWORD });
  expect((await change("not it")).body.error.code).toBe("wrong-password");
  const cookie = cookieOf(await change(admin.password));
  expect([await here.me(), await elsewhere.me()]).toEqual([401, 401]);
  expect((await here.request("POST", "/tokens", { name: "ci" }, { cookie })).status).toBe(201);
  expect((await browser(url, admin)).answer.status).toBe(401);
  expect((await browser(url, { ...admin, password: PASSWORD })).answer.status).toBe(200);
});

test("a token gives no cookie, and only its owner revokes it", async () => {
  const { url, admin, addUser } = await teamServer();
  const ana = await addUser("ana");
  expect((await admin.request("PATCH", `/users/${admin.user.id}`, { password: PASSWORD })).status).toBe(403);
  const changed = await ana.request("POST", "/auth/password", { current: ana.password, password: PASSWORD });
  expect([changed.status, cookieOf(changed)]).toEqual([204, undefined]);
  expect((await ana.request("GET", "/auth/me")).body).toEqual({ user: ana.user });
  expect((await send(url, "GET", "/auth/me", undefined, { cookie: `skillyard_session=${ana.token}` })).status).toBe(
    401,
  );

  const [{ id }] = (await succeed(ana.request("GET", "/tokens"))).items;
  expect((await admin.request("DELETE", `/tokens/${id}`)).status).toBe(404);
  expect((await ana.request("DELETE", `/tokens/${id}`)).status).toBe(204);
  expect((await ana.request("GET", "/auth/me")).status).toBe(401);
});

test("a token's use is noted once a minute", async () => {
  const { admin } = await teamServer();
  const pass = stopClock();
  const lastUse = async () => (await succeed(admin.request("GET", "/tokens"))).items[0].lastUsedAt;
  const first = new Date().toISOString();
  await expect.poll(lastUse).toBe(first);
  pass(30_000);
  await succeed(admin.request("PATCH", "/settings", {}));
  expect([await lastUse(), await lastUse()]).toEqual([first, first]);
  pass(60_000);
  await expect.poll(lastUse).toBe(new Date().toISOString());
});

test("a token is served from memory, but not while changes may go unheard", async () => {
  const { context, admin } = await teamServer();
  let up = true;
  const { authenticate } = createPeople({
    ...context,
    options: { ...context.options, trustProxy: true },
    store: Object.create(context.store, { isUp: { value: () => up } }),
  });
  const app = createRouter().get("/", authenticate, (c) => c.text(c.var.user.name));
  app.onError((error, c) => c.text(error.message, 401));
  const headers = { authorization: `Bearer ${admin.token}`, "x-forwarded-for": "192.0.2.1" };
  const status = async () => (await app.request("/", { headers })).status;

  expect(await status()).toBe(200);
  await context.store.write(undefined, (trx) => trx.deleteFrom("tokens").execute());
  expect(await status()).toBe(200);
  up = false;
  expect(await status()).toBe(401);
});
