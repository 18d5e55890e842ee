import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { FAR_HOST, startHttpProxy, useProxyVariables } from "../../../../../test/http-proxy.js";
import { reply, serve } from "../../../../../test/loopback.js";
import { bareServer, DIALECTS, needsPostgres, send, setUpTeam, succeed } from "../../../../../test/server.js";
import { CLIENT_SECRET, comeBack, identityProvider, signOnAs, visitProvider } from "../../../../../test/sign-on.js";
import { failureOf } from "../../../../../test/team-skills.js";
import { groupsIn, nameIn } from "./claims.js";

vi.setConfig({ testTimeout: 60_000 });

const DAY = 24 * 3600_000;
const person = (name, ...groups) => ({ preferred_username: name, groups });
const withToken = (url, { token }) =>
  failureOf(send(url, "GET", "/list", undefined, { authorization: `Bearer ${token}` }));
const OK = "200 undefined";

async function start(people, { inIdToken, signOn, ...options } = {}) {
  const provider = await identityProvider(people, { inIdToken });
  const lines = [];
  const logger = pino({}, { write: (line) => lines.push(line) });
  const server = await bareServer({ logger, signOn: { ...provider.signOn, ...signOn }, ...options });
  provider.trust(options.publicUrl ?? server.url);
  return { ...server, provider, lines, as: (account, intent) => signOnAs(server.url, account, intent) };
}

test.for(DIALECTS)(
  "on %s, groups decide who enters and with which roles, at every sign-on",
  async (dialect, context) => {
    needsPostgres(context, dialect);
    const people = { 1: person("ana", "ops", "security"), 2: person("ana", "staff"), 3: person("eve", "guests") };
    const { url, setupUrl, as } = await start(people, {
      dialect,
      passwordLogin: false,
      inIdToken: dialect === "postgres",
    });
    expect(setupUrl).toBeUndefined();
    const ana = await as("1");
    expect(ana.user).toMatchObject({ name: "ana", roles: ["member", "skill_reviewer", "admin"] });
    const namesake = await as("2");
    expect(namesake.user).toMatchObject({ name: "ana-2", roles: ["member"] });
    expect([(await as("3")).problem, (await as("nobody")).problem]).toEqual(["not-in-group", "denied"]);
    expect((await succeed(ana.request("GET", "/users"))).total).toBe(2);

    await succeed(ana.request("PATCH", `/users/${namesake.user.id}`, { disabled: true }));
    expect((await as("2")).problem).toBe("user-disabled");

    const token = await succeed(ana.request("POST", "/tokens", { name: "laptop" }));
    people[1] = person("renamed", "security");
    expect((await as("1")).user).toMatchObject({ id: ana.user.id, name: "ana", roles: ["member", "skill_reviewer"] });
    expect([await failureOf(ana.request("GET", "/users")), await withToken(url, token)]).toEqual(["403 forbidden", OK]);
    people[1] = { preferred_username: "ana", _claim_names: { groups: "elsewhere" } };
    expect([(await as("1")).problem, await withToken(url, token)]).toEqual(["provider-failed", OK]);
    people[1] = { preferred_username: "ana" };
    expect((await as("1")).problem).toBe("not-in-group");
    expect([(await ana.request("GET", "/auth/me")).status, await withToken(url, token)]).toEqual([
      401,
      "401 unauthenticated",
    ]);
  },
);

test("an account is joined by its password or an admin's link, and never by a name or address", async () => {
  const lookalike = { ...person("admin", "staff"), email: "admin@example.com", email_verified: true };
  const server = await start({ eve: lookalike, ana: person("a.silva", "staff"), bo: person("bo", "staff") });
  const { url, as } = server;
  const { admin, addUser } = await setUpTeam(server);
  const [ana, bo] = await Promise.all([addUser("ana", ["skill_reviewer"]), addUser("bo")]);
  const prove = ({ user, password }) => send(url, "POST", "/auth/link", { name: user.name, password });
  const invite = async ({ user }) => ({
    linkToken: (await succeed(admin.request("POST", `/users/${user.id}/link`))).url.split("#")[1],
  });

  expect((await as("eve")).problem).toBe("first-sign-on");
  expect((await as("eve", { isNew: true })).user).toMatchObject({ name: "admin-2", roles: ["member"] });
  expect(await failureOf(prove({ ...ana, password: "a guess" }))).toBe("401 wrong-login");

  const proof = await succeed(prove(ana));
  expect((await as("eve", proof)).problem).toBe("identity-taken");
  const late = await visitProvider(url, "eve", proof);
  expect((await as("ana", proof)).user).toMatchObject({ id: ana.user.id, name: "ana", roles: ["member"] });
  expect((await comeBack(url, late)).problem).toBe("link-used");
  expect([await failureOf(prove(ana)), await failureOf(prove({ ...ana, password: "" }))]).toEqual([
    "401 wrong-login",
    "401 wrong-login",
  ]);
  expect(await withToken(url, ana)).toBe(OK);
  expect(await failureOf(admin.request("PATCH", `/users/${ana.user.id}`, { password: "a way around it" }))).toBe(
    "409 signs-on",
  );

  const second = await as("bo", { isNew: true });
  const link = await invite(bo);
  expect((await as("bo", link)).problem).toBe("identity-taken");
  await succeed(admin.request("PATCH", `/users/${second.user.id}`, { disabled: true }));
  expect([(await as("bo", link)).user.id, await withToken(url, bo)]).toEqual([bo.user.id, "401 unauthenticated"]);
  await expect(as("bo", link)).rejects.toThrow("link-used");
  await expect(invite(admin)).rejects.toThrow("your own account");

  const names = async (query) => (await succeed(admin.request("GET", `/users?${query}`))).items.map(({ name }) => name);
  expect(
    await Promise.all(
      ["q=+ADM", "role=admin", "status=disabled", "login=sign-on&status=active&q=a", "q=%25"].map(names),
    ),
  ).toEqual([["admin", "admin-2"], ["admin"], ["bo-2"], ["admin-2", "ana"], []]);
});

test("with passwords off, every password route refuses, and the set-up link makes an admin who can log in", async () => {
  const before = await bareServer();
  const { admin } = await setUpTeam(before);
  const secret = { name: "admin", password: admin.password };
  const cookie = (await send(before.url, "POST", "/auth/login", secret)).headers.get("set-cookie").split(";")[0];
  await before.close();
  const groups = { member: ["*"], skill_reviewer: [], admin: [] };
  const { url, setupUrl, as } = await start(
    { ana: person("ana"), bo: person("bo") },
    { ...before.storage, passwordLogin: false, signOn: { groups } },
  );
  const setupToken = new URL(setupUrl).hash.slice(1);

  for (const [method, path, body] of [
    ["POST", "/auth/setup", { ...secret, token: setupToken }],
    ["POST", "/auth/login", secret],
    ["POST", "/auth/link", secret],
    ["POST", "/auth/token", { ...secret, tokenName: "laptop" }],
    ["POST", "/auth/password", { current: admin.password, password: admin.password }],
    ["POST", "/users", { ...secret, name: "new" }],
    ["PATCH", `/users/${admin.user.id}`, { password: admin.password }],
  ])
    expect(await failureOf(admin.at(url).request(method, path, body)), path).toBe("403 passwords-off");
  expect((await send(url, "GET", "/auth/me", undefined, { cookie })).status).toBe(401);

  const rival = await visitProvider(url, "bo", { setupToken });
  expect((await as("ana", { setupToken })).user.roles).toEqual(["member", "admin"]);
  expect((await comeBack(url, rival)).problem).toBe("setup-done");
  const ana = await as("ana");
  expect(await failureOf(ana.request("PATCH", `/users/${ana.user.id}`, { roles: [] }))).toBe("409 last-admin");
});

test("an answer counts once, and only in the browser and for the attempt that asked", async () => {
  const { url, lines } = await start({ ana: person("ana", "staff"), eve: person("eve", "staff") });
  const [ana, eve] = [await visitProvider(url, "ana"), await visitProvider(url, "eve")];
  const codeOf = ({ back }) => new URL(back, url).searchParams.get("code");
  const problemOf = async (visit) => (await comeBack(url, visit)).problem;
  expect(await problemOf({ ...ana, back: eve.back })).toBe("attempt-expired");
  expect(await problemOf({ ...ana, back: ana.back.replace(codeOf(ana), codeOf(eve)) })).toBe("provider-failed");
  expect(await problemOf({ ...eve, cookie: eve.cookie.replace("nonce%22%3A%22", "$&x") })).toBe("provider-failed");
  expect([await problemOf(ana), await problemOf(ana)]).toEqual([null, "provider-failed"]);
  await expect(visitProvider(url, "ana", {}, { origin: "https://example.com" })).rejects.toThrow("wrong-origin");
  expect(lines.join("")).toContain("invalid_grant");
  for (const secret of [CLIENT_SECRET, codeOf(ana), "eyJ"]) expect(lines.join("")).not.toContain(secret);
});

test("a sign-on may end on another replica, and two first ones make one account", async (context) => {
  needsPostgres(context);
  const publicUrl = "https://skills.example.com";
  const { url, storage, provider } = await start({ ana: person("ana", "staff") }, { dialect: "postgres", publicUrl });
  const other = await bareServer({ ...storage, publicUrl, signOn: provider.signOn });
  const visits = [await visitProvider(url, "ana"), await visitProvider(other.url, "ana")];
  const [one, two] = await Promise.all([comeBack(other.url, visits[0]), comeBack(url, visits[1])]);
  expect([one.user.name, two.user.name]).toEqual(["ana", "ana"]);
});

test("tokens work while the provider is down, until their user's last sign-on is too long ago", async () => {
  const first = await start({ ana: person("ana", "staff") });
  const token = await succeed((await first.as("ana")).request("POST", "/tokens", { name: "laptop" }));
  await first.close();
  const { provider } = first;
  provider.routes["*"] = (response) => response.destroy();
  const { url } = await bareServer({ ...first.storage, signOn: provider.signOn });
  expect([await failureOf(send(url, "POST", "/auth/sign-on", {})), await withToken(url, token)]).toEqual([
    "502 provider-failed",
    OK,
  ]);

  provider.trust(url);
  const session = await signOnAs(url, "ana");
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + 29 * DAY);
  expect([(await session.request("GET", "/auth/me")).status, await withToken(url, token)]).toEqual([401, OK]);
  vi.setSystemTime(Date.now() + DAY);
  expect(await withToken(url, token)).toBe("403 sign-on-due");
  await signOnAs(url, "ana");
  expect(await withToken(url, token)).toBe(OK);
});

test("the provider is reached through the proxy that the environment names", async () => {
  const provider = await serve();
  const issuer = `http://${FAR_HOST}/`;
  provider.routes["*"] = reply(200, JSON.stringify({ issuer, authorization_endpoint: `${issuer}auth` }));
  useProxyVariables({ HTTP_PROXY: (await startHttpProxy(new URL(provider.url).port)).url });
  const { url } = await start({}, { signOn: { issuer } });
  expect((await succeed(send(url, "POST", "/auth/sign-on", {}))).url).toContain(`${issuer}auth?`);
});

test.for([
  [{ preferred_username: "Ana.Silva@example.com" }, "Ana.Silva"],
  [{ name: "José Müller (IT)" }, "Jose-Muller-IT"],
  [{ preferred_username: "李雷", email: "lilei@example.com" }, "lilei"],
  [{ preferred_username: "_".repeat(9) + "a".repeat(99) }, "a".repeat(56)],
  [{ preferred_username: 7, name: "李雷" }, "user"],
])("a name is made to fit: %j", ([claims, name]) => {
  expect(nameIn(claims)).toBe(name);
});

test("groups are a text or a list, in a claim or below one", () => {
  const claims = { hd: "example.com", "https://example.com/groups": ["a", 1], realm_access: { roles: ["b"] } };
  const names = ["hd", "https://example.com/groups", "realm_access.roles", "groups"];
  expect(names.map((name) => groupsIn(claims, name))).toEqual([["example.com"], ["a"], ["b"], undefined]);
});
