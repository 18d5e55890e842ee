import { expect, test } from "vitest";
import { skillText } from "../../../../test/folders.js";
import { send, succeed } from "../../../../test/server.js";
import { skillFiles, skillTeam } from "../../../../test/team-skills.js";
import { zipOf } from "../../../../test/zip.js";

const WHO = ["anonymous", "member", "reviewer", "admin"] as const;
const PASSWORD = "a new and long password";

/**
 * Each route's statuses for `WHO`, and how to make a request that is valid in every other way. `own` makes a skill of
 * the caller's, and `others` one of a fifth user's, at some stage.
 */
const TABLE = {
  "GET /healthz": [[200, 200, 200, 200]],
  "GET /metrics": [[401, 403, 403, 200]],
  "POST /auth/setup": [[403, 403, 403, 403], () => ({ body: { token: "used", name: "eve", password: PASSWORD } })],
  "POST /auth/login": [[200, 200, 200, 200], ({ login }) => ({ body: login })],
  "POST /auth/token": [[201, 201, 201, 201], ({ login }) => ({ body: { ...login, tokenName: "ci" } })],
  "GET /auth/methods": [[200, 200, 200, 200]],
  "POST /auth/sign-on": [[403, 403, 403, 403], () => ({ body: {} })],
  // Followed to the pages, which this server lacks.
  "GET /auth/sign-on/callback": [[404, 404, 404, 404]],
  "POST /auth/link": [[403, 403, 403, 403], ({ login }) => ({ body: login })],
  "POST /auth/device": [[201, 201, 201, 201], () => ({ body: { tokenName: "laptop" } })],
  "POST /auth/device/token": [[404, 404, 404, 404], () => ({ body: { secret: "unknown" } })],
  "GET /devices/{code}": [[401, 404, 404, 404]],
  "POST /devices/{code}": [[401, 403, 403, 403], () => ({ body: { confirm: true } })],
  "POST /users/{id}/link": [[401, 403, 403, 403], ({ user }) => ({ id: user.id })],
  "GET /auth/me": [[401, 200, 200, 200]],
  "POST /auth/logout": [[401, 204, 204, 204], async ({ newToken }) => ({ token: (await newToken()).token })],
  "POST /auth/password": [
    [401, 204, 204, 204],
    ({ login: { password } }) => ({ body: { current: password, password } }),
  ],
  "GET /users": [[401, 403, 403, 200]],
  "POST /users": [[401, 403, 403, 201], () => ({ body: { name: "new", password: PASSWORD } })],
  "PATCH /users/{id}": [[401, 403, 403, 200], ({ user }) => ({ id: user.id, body: { roles: ["admin"] } })],
  "GET /tokens": [[401, 200, 200, 200]],
  "POST /tokens": [[401, 201, 201, 201], () => ({ body: { name: "ci" } })],
  "DELETE /tokens/{id}": [[401, 204, 204, 204], async ({ newToken }) => ({ id: (await newToken()).id })],
  "GET /settings": [[401, 200, 200, 200]],
  "PATCH /settings": [[401, 403, 403, 200], () => ({ body: { runScripts: false } })],

  "POST /skills": [[401, 201, 201, 201], ({ who }) => ({ body: { files: skillFiles(who) } })],
  "POST /skills/upload": [[401, 201, 201, 201], () => ({ body: zipOf({ "SKILL.md": skillText("zipped") }) })],
  "GET /skills/{id}": [[401, 404, 404, 404], ({ others }) => others("draft")],
  "GET /skills/{id}/files": [[401, 404, 200, 200], ({ others }) => others("pending")],
  "GET /skills/{id}/compare": [[401, 404, 200, 200], ({ others }) => others("pending")],
  "GET /skills/{id}/archive": [[401, 404, 200, 200], ({ others }) => others("pending")],
  "GET /skills/{id}/text": [[401, 404, 200, 200], ({ others }) => others("pending", "?path=SKILL.md")],
  "GET /skills/{id}/raw": [[401, 404, 200, 200], ({ others }) => others("pending", "?path=SKILL.md")],
  "GET /skills/{id}/preview": [[401, 403, 403, 200], ({ others }) => others("published", "?action=withdraw")],
  "GET /withdrawn": [[401, 403, 403, 200]],
  "PUT /skills/{id}": [
    [401, 404, 403, 403],
    async ({ others }) => {
      const { id, name, body } = await others("pending");
      return { id, body: { files: skillFiles(name), baseDigest: body.digest } };
    },
  ],
  "DELETE /skills/{id}": [[401, 403, 403, 204], ({ others }) => others("published")],
  "GET /skills/{id}/purge": [[401, 403, 403, 200], ({ others }) => others("pending")],
  "POST /skills/{id}/purge": [
    [401, 403, 403, 204],
    async ({ others }) => ({ ...(await others("pending")), body: { version: 1 } }),
  ],
  "POST /skills/{id}/fork": [[401, 201, 201, 201], ({ others }) => others("published")],
  "POST /skills/{id}/rollback": [
    [401, 404, 403, 403],
    async ({ others }) => ({ ...(await others("pending")), body: { version: 1 } }),
  ],
  "GET /mine/{slug}": [[401, 404, 404, 404], ({ others }) => others("pending")],
  "POST /audit": [[401, 200, 200, 200], () => ({ body: { files: skillFiles("tea") } })],
  "GET /skills/{id}/review": [[401, 404, 200, 200], ({ others }) => others("pending")],
  "POST /skills/{id}/review/request": [[401, 200, 200, 200], ({ own }) => own("draft")],
  "POST /skills/{id}/review/withdraw": [[401, 404, 403, 403], ({ others }) => others("pending")],
  "POST /skills/{id}/review/approve": [[401, 404, 200, 403], ({ others }) => others("pending")],
  "POST /skills/{id}/review/reject": [[401, 404, 200, 403], ({ others }) => others("pending")],
  "POST /skills/{id}/publish": [[401, 403, 403, 200], ({ others }) => others("approved")],
  "POST /skills/{id}/doubled": [
    [401, 403, 403, 409],
    async ({ others }) => ({ ...(await others("draft")), body: { successorId: "none" } }),
  ],
  "GET /reviews": [[401, 403, 200, 200]],
  "GET /published": [[401, 200, 200, 200]],
  "POST /published/files": [[401, 200, 200, 200], () => ({ body: { skills: [] } })],
  "GET /log": [[401, 403, 403, 200]],
  "GET /home": [[401, 200, 200, 200]],
  "POST /home/dismiss": [
    [401, 404, 404, 404],
    async ({ others }) => ({ body: { skillId: (await others("draft")).id, mark: "m" } }),
  ],
  "GET /webhook": [[401, 403, 403, 200]],
  "PUT /webhook": [[401, 403, 403, 400], () => ({ body: { url: "no address" } })],
  "DELETE /webhook": [[401, 403, 403, 200]],
  "POST /webhook/test": [[401, 403, 403, 409]],

  "GET /library": [[401, 200, 200, 200]],
  "GET /list": [[401, 200, 200, 200]],
  "GET /info/{name}": [[401, 200, 200, 200], ({ others }) => others("published")],
  "GET /check/{name}": [[401, 404, 404, 404], ({ others }) => others("draft")],
  "POST /resolve": [[401, 200, 200, 200], () => ({ body: { message: "brew some tea" } })],
  "POST /tool": [[401, 200, 200, 200], () => ({ body: { action: "list" } })],
  "POST /run": [[401, 403, 403, 403], () => ({ body: { skill: "tea" } })],
  "POST /mcp": [[401, 200, 200, 200], () => ({ body: { jsonrpc: "2.0", id: 1, method: "ping" } })],
};

test("every route answers each role as the table says", { timeout: 180_000 }, async () => {
  const { url, admin, member, reviewer, author, create, submit, approve, publish } = await skillTeam();
  let count = 0;
  async function skillOf(owner, stage) {
    const name = `skill-${++count}`;
    const draft = await create(skillFiles(name), owner);
    if (stage === "pending") await submit(draft);
    if (stage === "approved") await approve(draft);
    const { id, digest } = stage === "published" ? await publish(draft) : draft;
    return { id, name, body: { digest, reason: "It was read." } };
  }

  const { paths } = await (await fetch(`${url}/openapi.json`)).json();
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => ({ method: method.toUpperCase(), path })),
  );
  // MCP has a description of its own.
  routes.push({ method: "POST", path: "/mcp" });
  const keyOf = ({ method, path }) => `${method} ${path.replace("/api/v1", "")}`;
  expect(routes.map(keyOf).sort()).toEqual(Object.keys(TABLE).sort());

  for (const route of routes) {
    const [expected, prepare] = TABLE[keyOf(route)];
    const statuses = [];
    for (const who of WHO) {
      const client = { member, reviewer, admin }[who] ?? author;
      const {
        id,
        name,
        body,
        token,
        query = "",
      } = await (prepare?.({
        who,
        user: client.user,
        login: { name: client.user.name, password: client.password },
        newToken: () => succeed(client.request("POST", "/tokens", { name: "spare" })),
        own: (stage) => skillOf(client, stage),
        others: async (stage, query) => ({ ...(await skillOf(author, stage)), query }),
      }) ?? {});
      const headers = {
        accept: "application/json, text/event-stream",
        ...(who !== "anonymous" && { authorization: `Bearer ${token ?? client.token}` }),
      };
      // `send` starts below /api/v1.
      const path = `/../..${route.path.replace("{id}", id).replace(/{\w+}/, name)}${query}`;
      statuses.push((await send(url, route.method, path, route.method === "GET" ? undefined : body, headers)).status);
    }
    expect.soft(statuses, keyOf(route)).toEqual(expected);
  }
});
