import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { tempFolder } from "../../../../test/folders.js";
import { reply, serve } from "../../../../test/loopback.js";
import { guardedServer } from "../../../../test/mcp/guarded-server.js";
import { inMemory, open } from "../../test/skills.js";
import { failuresOf } from "../failures.js";
import { mcpFormat } from "../format.js";
import { reachFrom } from "./reach.js";

const WANTS_LOGIN = { code: "server-unauthorized", fix: "Log in." };

async function guarded(entry = {}) {
  const service = await guardedServer();
  const grant = { env: {}, credentials: inMemory() };
  const opened = await open({ a: { url: service.url, ...entry } }, { gate: () => grant });
  const visit = vi.fn((page) => void fetch(page));
  return { ...service, ...opened, grant, visit, logIn: () => opened.skill.login({ visit }) };
}

test("only a login goes to the issuer; tokens are renewed, stepped up, and never quoted", async () => {
  const { call, logIn, issuer, state, renewable } = await guarded({ headers: { "X-Team": "tea" } });
  await expect(call("read")).rejects.toMatchObject(WANTS_LOGIN);
  expect(issuer.requests).toEqual([]);
  expect((await logIn()).servers).toEqual([{ name: "a", login: "new" }]);
  expect((await logIn()).servers).toEqual([{ name: "a", login: "unchanged" }]);

  await expect(call("write")).rejects.toMatchObject({ ...WANTS_LOGIN, message: expect.stringContaining('"write"') });
  await logIn();
  state.scopes.clear();
  const results = await Promise.all([call("read"), call("write"), call("write")]);
  expect(results.map(({ content }) => content[0].text)).toEqual(["read", "write", "write"]);
  expect(state.grants).toEqual(["authorization_code", "authorization_code", "refresh_token"]);
  expect(issuer.requests.filter(({ headers }) => headers["x-team"])).toEqual([]);

  const token = issuer.routes["/token"];
  state.scopes.clear();
  issuer.routes["/token"] = reply(503, [...renewable.keys()].at(-1));
  await expect(call("read")).rejects.toMatchObject({
    code: "renewal-failed",
    message: expect.stringMatching(/body: \[secret\]$/),
  });
  issuer.routes["/token"] = token;
  await call("read");

  state.scopes.clear();
  renewable.clear();
  await expect(call("read")).rejects.toMatchObject({
    ...WANTS_LOGIN,
    message: expect.stringContaining("[secret] will not"),
  });
  await logIn();
  expect((await call("read")).content[0].text).toBe("read");
});

test("takes no answer without its state, and reports a refusal", async () => {
  const { logIn, visit, state } = await guarded();
  visit.mockImplementation(async (page) => {
    const query = new URL(page).searchParams;
    await fetch(`${query.get("redirect_uri")}?code=other&state=other`);
    await fetch(`${query.get("redirect_uri")}?error=access_denied&state=${query.get("state")}`);
  });
  await expect(logIn()).rejects.toMatchObject({
    code: "login-failed",
    message: expect.stringContaining("access_denied"),
  });
  expect(state.grants).toEqual([]);
});

test("a configured client is not stored with its secret, nor shown to a new issuer", async () => {
  const { url, logIn, server, issuer, state, grant, call } = await guarded({
    oauth: { clientId: "mine", clientSecret: "hush" },
  });
  await logIn();
  state.scopes.clear();
  await call("read");
  expect(issuer.requests.at(-1).headers.authorization).toBe(`Basic ${btoa("mine:hush")}`);
  expect(JSON.stringify([...grant.credentials.values])).not.toContain("hush");

  const other = await guardedServer();
  server.routes["/metadata"] = JSON.stringify({ resource: url, authorization_servers: [other.issuer.url] });
  await expect(call("write")).rejects.toMatchObject(WANTS_LOGIN);
  await expect(logIn()).rejects.toMatchObject({ code: "unsafe-login" });
  expect(other.state.grants).toEqual([]);
});

test("a login keeps to the skill's hosts, opens only the web, and follows no redirect", async () => {
  const { url, logIn, visit, grant, issuer, state } = await guarded();
  grant.hosts = [new URL(url).host];
  await expect(logIn()).rejects.toMatchObject({ code: "host-not-allowed" });
  expect(issuer.requests).toEqual([]);

  grant.hosts = undefined;
  state.metadata = { authorization_endpoint: pathToFileURL(tempFolder()).href };
  await expect(logIn()).rejects.toMatchObject({ code: "unsafe-login" });

  const other = await serve();
  issuer.routes["/register"] = reply(307, "", { location: other.url });
  await expect(logIn()).rejects.toMatchObject({ code: "login-failed" });
  expect([other.requests, visit.mock.calls]).toEqual([[], []]);
});

test("a server on the internet cannot send a login to this machine, unless that is named", async () => {
  // Only compared: nothing is sent to this address, which is reserved for examples.
  const server = new URL("https://203.0.113.1/mcp");
  const own = await serve({ "/": "ok" });
  const reach = (hosts) => reachFrom(server, { env: {}, hosts }, failuresOf("It", {}));
  for (const hosts of [undefined, ["*"]])
    await expect(reach(hosts).fetch(own.url)).rejects.toMatchObject({ code: "unsafe-login" });
  expect(own.requests).toEqual([]);
  expect(await (await reach(["127.0.0.1"]).fetch(own.url)).text()).toBe("ok");
});

test("an Authorization header is left alone", async () => {
  const { logIn, issuer } = await guarded({ headers: { authorization: "Bearer old" } });
  await expect(logIn()).rejects.toMatchObject({ code: "server-unauthorized", fix: expect.stringContaining("headers") });
  expect(issuer.requests).toEqual([]);
});

test("tokens are revoked where the login was, also by an OpenID provider, or the reason is given", async () => {
  const { logIn, issuer, server, state, renewable, grant } = await guarded();
  const { routes } = issuer;
  routes["/.well-known/openid-configuration"] = routes["/.well-known/oauth-authorization-server"];
  delete routes["/.well-known/oauth-authorization-server"];
  const openId = { jwks_uri: issuer.url, subject_types_supported: [], id_token_signing_alg_values_supported: [] };
  state.metadata = openId;
  await logIn();
  const revoke = () => mcpFormat.revoke(grant.credentials.values);

  const other = await serve();
  routes["/busy"] = reply(503, "");
  for (const [revocation_endpoint, problem] of [
    [undefined, /offers no way/],
    [other.url, /another host/],
    [`${issuer.url}/busy`, /HTTP 503/],
  ]) {
    state.metadata = { revocation_endpoint };
    expect(await revoke()).toEqual([{ server: server.url, revoked: false, problem: expect.stringMatching(problem) }]);
  }
  expect([other.requests, renewable.size]).toEqual([[], 1]);

  state.metadata = openId;
  expect(await revoke()).toEqual([{ server: server.url, revoked: true }]);
  expect([state.scopes.size, renewable.size]).toEqual([0, 0]);
});
