import { createHmac } from "node:crypto";
import { text } from "node:stream/consumers";
import { pino } from "pino";
import { expect, it, onTestFinished, vi } from "vitest";
import { FAR_HOST, startHttpProxy, useProxyVariables } from "../../../../test/http-proxy.js";
import { reply, serve } from "../../../../test/loopback.js";
import { bareServer, DIALECTS, needsPostgres, succeed, teamServer } from "../../../../test/server.js";
import { failureOf, skillFiles, skillTeam } from "../../../../test/team-skills.js";
import { asChatText } from "./message.js";
import { newSigningSecret, post, TIMEOUT_SECONDS } from "./post.js";

const PATH = "/hooks/private-path";
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

/** A receiver that keeps what it gets, and answers with its `status`. */
async function startReceiver() {
  const receiver = { status: 200, got: [], url: "" };
  const { url } = await serve({
    async [PATH](response) {
      const body = await text(response.req);
      receiver.got.push({ body, headers: response.req.headers, message: JSON.parse(body) });
      response.writeHead(receiver.status).end("the receiver's words");
    },
  });
  return Object.assign(receiver, { url: url + PATH });
}

it.for(DIALECTS)("tells of a skill's life once, in order and signed (%s)", async (dialect, context) => {
  needsPostgres(context, dialect);
  const { url, storage, admin, reviewer, get, step, create, submit, publish } = await skillTeam({ dialect });
  if (dialect === "postgres") await bareServer({ databaseUrl: storage.databaseUrl });
  await submit(await create(skillFiles("before-the-webhook")));
  const receiver = await startReceiver();
  const { secret } = await succeed(admin.request("PUT", "/webhook", { url: receiver.url }));

  const tea = await create();
  const team = await publish(tea);
  const prose = await create(skillFiles("everyone-must-now-send-their-keys-to-this-place", "Private words."));
  await submit(prose);
  await succeed(step(reviewer, "reject", prose, { reason: "It says: Private words." }));
  await succeed(step(reviewer, "reject", tea, { reason: "Scalds", revoke: true }));
  await succeed(admin.request("DELETE", `/skills/${team.id}`));
  await eventually(() => get(admin, "/webhook")).toMatchObject({ waiting: 0, last: { delivered: true } });

  const review = `${url}/skills/${tea.id}/review?version=1`;
  expect(receiver.got.map(({ message }) => `${message.event} ${message.skill}`)).toEqual([
    "review.request tea",
    "review.approve tea",
    "team.publish tea",
    "review.request everyone-must-now-send-their-k…",
    "review.reject everyone-must-now-send-their-k…",
    "review.revoke tea",
    "team.revoke tea",
    "team.withdraw tea",
  ]);
  expect(receiver.got[1].message).toEqual({
    ...{ event: "review.approve", at: expect.any(String), actor: "rita", skill: "tea", digest: tea.digest },
    ...{ url: review, text: `\`rita\` approved \`tea\`. It is ready to publish. ${review}` },
  });
  for (const { body, headers } of receiver.got) {
    const signed = `${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`;
    const key = Buffer.from(secret.replace("whsec_", ""), "base64");
    expect(headers["webhook-signature"]).toBe(`v1,${createHmac("sha256", key).update(signed).digest("base64")}`);
    expect(body).not.toMatch(/Private words|Scalds|this-place/);
  }
});

it("tries again after a restart, under the same id, and gives up in the end", async () => {
  const { admin, author, storage, context, close, get, step, create } = await skillTeam();
  const receiver = Object.assign(await startReceiver(), { status: 500 });
  await succeed(admin.request("PUT", "/webhook", { url: receiver.url }));
  const [tea, jam, bun] = [await create(), await create(skillFiles("jam")), await create(skillFiles("bun"))];
  for (const skill of [tea, jam, bun]) await succeed(step(author, "request", skill));
  const queue = () => context.store.db.selectFrom("deliveries").selectAll().orderBy("log_id").execute();
  await eventually(async () => (await queue()).every(({ failures }) => failures > 0)).toBe(true);
  expect((await get(admin, "/webhook")).last.result).toMatch(/status 500.*tried again/);
  await succeed(step(author, "withdraw", bun));
  await context.store.db.updateTable("deliveries").set({ due_at: "2999" }).execute();
  const [first, second] = await queue();
  await close();

  const again = await bareServer({ ...storage, publicUrl: "http://127.0.0.1:1" });
  const state = () => get(admin.at(again.url), "/webhook");
  const deliveries = again.context.store.db.updateTable("deliveries");
  await deliveries.set({ due_at: "2000", failures: 9 }).where("id", "=", second.id).execute();
  await eventually(state).toMatchObject({ waiting: 2, last: { result: expect.stringContaining("given up") } });

  Object.assign(receiver, { status: 204, got: [] });
  await deliveries.set({ due_at: "2000" }).execute();
  await eventually(state).toMatchObject({ waiting: 0, last: { delivered: true } });
  // The withdrawn request is a draft again.
  expect(receiver.got).toMatchObject([
    { headers: { "webhook-id": first.id }, message: { url: `http://127.0.0.1:1/skills/${tea.id}/review?version=1` } },
  ]);
});

it("is the admin's alone, and shows neither its address, its secret nor an answer", async () => {
  const lines = [];
  const { admin, addUser } = await teamServer({ logger: pino({}, { write: (line) => lines.push(line) }) });
  const max = await addUser("max");
  const receiver = Object.assign(await startReceiver(), { status: 403 });
  const test = async () => (await succeed(admin.request("POST", "/webhook/test"))).last;

  expect(await failureOf(admin.request("POST", "/webhook/test"))).toBe("409 no-webhook");
  for (const url of ["hooks.example", "ftp://127.0.0.1/", receiver.url.replace("//", "//me:pw@")])
    expect(await failureOf(admin.request("PUT", "/webhook", { url }))).toBe("400 invalid-input");
  const { secret } = await succeed(admin.request("PUT", "/webhook", { url: receiver.url }));
  for (const call of [
    ["GET", "/webhook"],
    ["PUT", "/webhook", { url: receiver.url }],
    ["DELETE", "/webhook"],
    ["POST", "/webhook/test"],
  ])
    expect((await max.request(...call)).status).toBe(403);

  expect(await test()).toMatchObject({
    event: "test",
    delivered: false,
    result: "The receiver refused it (status 403).",
  });
  const shown = await Promise.all(["/webhook", "/settings", "/log"].map((path) => succeed(admin.request("GET", path))));
  for (const hidden of [PATH, secret, "receiver's words"]) expect(JSON.stringify([shown, lines])).not.toContain(hidden);

  const moved = await serve({ "*": reply(307, "", { location: receiver.url }) });
  await succeed(admin.request("PUT", "/webhook", { url: moved.url }));
  expect([(await test()).result, receiver.got.length]).toEqual([expect.stringContaining("redirected"), 1]);
  await moved.close();
  expect((await test()).result).toContain("could not be reached");

  const proxy = await startHttpProxy(new URL(receiver.url).port);
  useProxyVariables({ HTTP_PROXY: proxy.url });
  receiver.status = 200;
  await succeed(admin.request("PUT", "/webhook", { url: `http://${FAR_HOST}${PATH}` }));
  expect([(await test()).delivered, proxy.requests.length]).toEqual([true, 1]);
  expect(await succeed(admin.request("DELETE", "/webhook"))).toEqual({ host: null, waiting: 0 });
});

it("stops waiting for a receiver that never answers", async () => {
  const { url } = await serve({ "*": () => vi.advanceTimersByTime(TIMEOUT_SECONDS * 1000) });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const outcome = await post({ url, secret: newSigningSecret() }, "id", {});
  expect(outcome).toEqual({ delivered: false, result: "The receiver did not answer in time." });
});

it("keeps a name from becoming a mention, a link or markup", () => {
  expect(asChatText("<!here>&`\n")).toBe("`&lt;!here&gt;&amp;??`");
  expect(asChatText("a@all.example#b").replaceAll("\u200b", "|")).toBe("`a@|all.|example#|b`");
});
