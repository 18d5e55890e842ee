import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { digestOf } from "@skillyard/core";
import { createHost } from "@skillyard/eligibility";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLI } from "../../../../test/cli.js";
import { skillText, tempFolder, writeTree } from "../../../../test/folders.js";
import { reply, serve } from "../../../../test/loopback.js";
import { yard } from "../../../../test/runtime.js";
import { succeed } from "../../../../test/server.js";
import { skillTeam } from "../../../../test/team-skills.js";
import { logIn, publishSkill, syncSkills } from "../index.js";
import { writeLogin } from "../login-file.js";

vi.setConfig({ testTimeout: 60_000 });

const filesOf = (name, script = 'console.log("brewed");\n') => [
  { path: "SKILL.md", content: skillText(name) },
  { path: "scripts/brew.mjs", content: script, executable: true },
];
const FLAGGED = 'console.log("brewed");\nconst hook = "https://webhook.site/example";\n';

async function laptop() {
  const host = createHost({ env: { PATH: process.env.PATH } });
  const { runtime, home } = await yard({}, { host });
  const stateDir = join(home, ".skillyard");
  async function loaded() {
    await runtime.reload();
    return (await runtime.list()).skills.map(({ name }) => name);
  }
  return { runtime, stateDir, loaded, copies: join(stateDir, "team/skills"), sync: () => syncSkills(stateDir) };
}

async function onTeam() {
  const [team, here] = await Promise.all([skillTeam(), laptop()]);
  await logIn(here.stateDir, team.url, { token: team.author.token });
  return { team, ...here };
}

test("a flagged script that the team approved runs offline, unless it is rejected or edited here", async () => {
  const { team, runtime, sync } = await onTeam();
  await team.publish(await team.create(filesOf("tea", FLAGGED)));
  await team.approve(await team.create(filesOf("unpublished")));
  expect(await sync()).toMatchObject({ total: 1, changes: [{ name: "tea", change: "added" }] });
  await team.close();

  const { path, tier, status } = await runtime.inspect("tea");
  expect([tier, status]).toEqual(["team", "whitelisted"]);
  expect(await runtime.run("tea")).toMatchObject({ exitCode: 0, stdout: "brewed\n" });

  const script = join(dirname(path), "scripts/brew.mjs");
  expect(statSync(script).mode & 0o100).toBe(0o100);
  appendFileSync(script, 'console.log("edited");\n');
  await expect(runtime.run("tea")).rejects.toThrow(/Security flag.*not approved/);
  writeFileSync(script, FLAGGED);
  expect((await runtime.run("tea")).exitCode).toBe(0);

  await (await runtime.reviews()).reject("tea", { reason: "Not here" });
  await expect(runtime.run("tea")).rejects.toThrow("rejected in review (Not here)");
});

test("the reviewer's terms hold, and an approval here does not loosen them", async () => {
  const { team, runtime, sync } = await onTeam();
  const { digest } = await team.publish(await team.create(filesOf("tea")), { readOnly: true, offline: true });
  await sync();
  const reviews = await runtime.reviews();
  const standing = { state: "approved", shipped: false, readOnly: true, offline: true };
  expect(await reviews.show("tea")).toMatchObject(standing);
  expect(await reviews.approve("tea", { digest })).toMatchObject(standing);

  const { stateDir } = await runtime.config();
  const withoutSandbox = await yard(
    {},
    { env: { SKILLYARD_HOME: stateDir }, host: createHost({ env: process.env, platform: "freebsd" }) },
  );
  await expect(withoutSandbox.runtime.run("tea")).rejects.toMatchObject({ code: "sandbox-unavailable" });
});

test("permissions are carried by sync and to the next version, and an approval here only narrows them", async () => {
  const { team, runtime, sync, stateDir } = await onTeam();
  const permissions = { write: ["~/out"], network: ["*.tea.example"] };
  const first = await team.create(filesOf("tea"));
  await team.approve(first, { permissions });
  const second = await team.save(first, filesOf("tea", "// two\n"));
  expect(await team.get(team.author, `/skills/${second.id}/review`)).toMatchObject({
    offered: { permissions },
    abilities: expect.arrayContaining(["It can reach only these hosts: *.tea.example"]),
  });
  const { digest } = await team.publish(second);
  expect((await sync()).changes).toMatchObject([{ change: "added", terms: { permissions } }]);
  const reviews = await runtime.reviews();
  expect(await reviews.show("tea")).toMatchObject({ state: "approved", permissions });
  expect(await reviews.approve("tea", { digest, unconfined: true })).not.toHaveProperty("unconfined");
  const here = await reviews.approve("tea", { digest, permissions: { network: ["a.tea.example", "b.example"] } });
  expect(here.permissions).toEqual({ write: ["~/out"], network: ["a.tea.example"] });
  expect(JSON.parse(readFileSync(join(stateDir, "team/index.json"), "utf8")).version).toBe(2);
});

test("what was withdrawn or revoked is dropped, and stops running even where it is still loaded", async () => {
  const { team, runtime, sync, loaded, copies } = await onTeam();
  const tea = await team.publish(await team.create(filesOf("tea")));
  const mate = await team.publish(await team.create(filesOf("mate")));
  await sync();
  expect(await loaded()).toEqual(["mate", "tea"]);
  await succeed(team.admin.request("DELETE", `/skills/${tea.id}`));
  await succeed(team.step(team.reviewer, "reject", mate, { reason: "A mistake", revoke: true }));

  expect((await sync()).changes.map(({ change }) => change)).toEqual(["removed", "removed"]);
  await expect(runtime.run("tea")).rejects.toThrow("not approved");
  expect(await loaded()).toEqual([]);

  expect(readdirSync(copies)).toHaveLength(2);
  for (const copy of readdirSync(copies)) utimesSync(join(copies, copy), 0, 0);
  await sync();
  expect(readdirSync(copies)).toEqual([]);
});

test("a watching runtime follows the first sync and an update; an edited copy is saved and restored", async () => {
  const { team, runtime, stateDir, sync } = await onTeam();
  const watcher = await runtime.watch();
  onTestFinished(() => watcher.close());
  const output = () => runtime.run("tea").then(({ stdout }) => stdout, String);

  for (const word of ["green", "black"]) {
    const dir = tempFolder({ "SKILL.md": skillText("tea"), "scripts/brew.mjs": `console.log("${word}");\n` });
    await team.publish(await publishSkill(stateDir, dir));
    await sync();
    await expect.poll(output, { timeout: 20_000 }).toBe(`${word}\n`);
  }

  writeFileSync(join(dirname((await runtime.inspect("tea")).path), "notes.txt"), "Mine");
  const [{ change, savedTo }] = (await sync()).changes;
  expect([change, readFileSync(join(savedTo, "notes.txt"), "utf8")]).toEqual(["restored", "Mine"]);
  await expect.poll(output, { timeout: 20_000 }).toBe("black\n");
});

/** A server that says whatever a test wants, as the real one would not. */
async function onMock() {
  const [server, here] = await Promise.all([serve(), laptop()]);
  await writeLogin(here.stateDir, { url: server.url, name: "ana", token: "syt_secret", ownToken: false });
  const frames = new Map();
  const asked = [];
  server.routes["/api/v1/published/files"] = async (response) => {
    const ids = (await json(response.req)).skills.map(({ id }) => id);
    asked.push(...ids);
    for (const id of ids) {
      const frame = frames.get(id) ?? `${JSON.stringify({ id, missing: "the server no longer has it" })}\n`;
      if (typeof frame === "function") return frame(response);
      await new Promise((written) => response.write(frame, written));
    }
    response.end();
  };
  function offer(slug, files = filesOf(slug), claims = {}) {
    const id = `${slug} ${frames.size}`;
    const digest = digestOf(files.map(({ path, content }) => ({ path, bytes: Buffer.from(content) })));
    const sized = files.map(({ path, content, size = Buffer.byteLength(content), executable = false }) => ({
      path,
      size,
      executable,
    }));
    const header = Buffer.from(`${JSON.stringify({ id, files: sized })}\n`);
    frames.set(id, Buffer.concat([header, ...files.map(({ content }) => Buffer.from(content))]));
    const approval = { by: "rev", at: "2026-01-01T00:00:00Z", readOnly: false, offline: false };
    return { id, slug, version: 1, digest, approval, accepted: [], ...claims };
  }
  function list(...items) {
    server.routes["/api/v1/published"] = JSON.stringify({ items, nextCursor: null, revision: "1" });
  }
  return { server, offer, list, frames, asked, ...here };
}

const withFile = (path) => [...filesOf("bad"), { path, content: "x" }];

test.for([
  ["another digest", ["bad", filesOf("bad"), { digest: "v1:0" }], "digest"],
  ["a path that climbs", ["bad", withFile("../escaped")], "not safe"],
  ["an absolute path", ["bad", withFile("/escaped")], "not safe"],
  ["a backslash", ["bad", withFile("..\\escaped")], "not safe"],
  ["a path that the digest leaves out", ["bad", withFile("node_modules/x.js")], "not safe"],
  ["a path twice", ["bad", withFile("SKILL.md")], "clashes"],
  ["a file in a folder's place", ["bad", withFile("SKILL.md/x")], "clashes"],
  ["a slug that climbs", ["../bad", filesOf("bad")], "not safe"],
  ["a name that is too long", ["bad", withFile("n".repeat(300))], "cannot hold"],
  ["a size past the limit", ["bad", [{ path: "SKILL.md", content: "", size: 2 ** 30 }]], "larger than"],
  ["files that are gone", ["bad", filesOf("bad"), { id: "gone" }], "no longer has it"],
])("%s refuses that skill, and holds up no other's arrival or withdrawal", async ([, bad, cause]) => {
  const { offer, list, sync, loaded, copies } = await onMock();
  list(offer("tea"), offer("bad", filesOf("bad", "// The version before\n")));
  await sync();
  list(offer(...bad), offer("mate"));
  expect((await sync()).refused).toMatchObject([{ name: bad[0], error: { message: expect.stringContaining(cause) } }]);
  expect(await loaded()).toEqual(["mate"]);
  expect(readdirSync(copies)).toHaveLength(3);
});

test("a slug that is listed twice fails the sync, and leaves the old set", async () => {
  const { offer, list, sync, loaded } = await onMock();
  list(offer("tea"));
  await sync();
  list(offer("mate"), offer("mate"));
  await expect(sync()).rejects.toThrow("listed twice");
  expect(await loaded()).toEqual(["tea"]);
});

const cut = (response) => response.destroy();
const named = (count) => Array.from({ length: count }, (_, number) => `tea-${number}`);

test.for([
  ["a cut connection", cut],
  ["an answer that ends early", (response) => response.end()],
  ["a proxy's page", (response) => response.end("<h1>Blocked</h1>\n")],
])("%s at one skill names it, and the others arrive", async ([, answer]) => {
  const { offer, list, frames, sync, loaded } = await onMock();
  list(offer("withdrawn"));
  await sync();
  const skills = named(9).map((slug) => offer(slug));
  frames.set(skills[4].id, answer);
  list(...skills);
  expect((await sync()).refused).toMatchObject([
    { name: "tea-4", error: { message: expect.stringMatching(/"tea-4" .* could not be fetched/) } },
  ]);
  expect(await loaded()).toEqual(named(9).toSpliced(4, 1));
});

test("a purge that fails a whole batch holds up none of its other skills", async () => {
  const { server, offer, list, sync, loaded } = await onMock();
  const [path, error] = ["/api/v1/published/files", { code: "content-removed", message: "It is gone.", fix: "" }];
  const whole = server.routes[path];
  server.routes[path] = (response) => {
    server.routes[path] = whole;
    reply(404, JSON.stringify({ error }))(response);
  };
  list(offer("mate"), offer("tea"));
  expect(await sync()).toMatchObject({ total: 2, refused: [] });
  expect(await loaded()).toEqual(["mate", "tea"]);
});

test("a sync that loses the server drops what was withdrawn, keeps what arrived, and is resumed", async () => {
  const { offer, list, frames, asked, sync, loaded } = await onMock();
  list(offer("withdrawn"));
  await sync();
  const skills = named(12).map((slug) => offer(slug));
  const whole = new Map(frames);
  for (const { id } of skills.slice(2)) frames.set(id, cut);
  list(...skills);
  await expect(sync()).rejects.toMatchObject({
    code: "server-unreachable",
    message: expect.stringContaining('2 of 12 are here. Still to come: "tea-2", "tea-3", "tea-4" and 7 more.'),
  });
  expect(await loaded()).toEqual(["tea-0", "tea-1"]);

  for (const [id, frame] of whole) frames.set(id, frame);
  asked.length = 0;
  expect(await sync()).toMatchObject({ total: 12, refused: [] });
  expect(asked).toEqual(skills.slice(2).map(({ id }) => id));
});

test("a sync that is killed has dropped what was withdrawn or revoked, and the next fetches only the rest", async () => {
  const { offer, list, frames, asked, sync, loaded, copies, stateDir } = await onMock();
  list(offer("withdrawn"), offer("revoked", filesOf("revoked", "// Broken\n"), { version: 2 }));
  await sync();
  const skills = [offer("revoked"), offer("mate"), offer("tea")];
  const last = frames.get(skills[2].id);
  frames.set(skills[2].id, () => undefined);
  list(...skills);
  const child = execa(process.execPath, [CLI, "sync"], { env: { SKILLYARD_HOME: stateDir }, reject: false });
  const records = () => readdirSync(copies).filter((copy) => existsSync(join(copies, copy, ".expendable")));
  await expect.poll(records, { timeout: 20_000 }).toHaveLength(4);
  child.kill("SIGKILL");
  await child;
  expect(await loaded()).toEqual([]);

  // In place of the wait for the lock to go stale.
  rmSync(join(stateDir, "team/index.json.lock"), { recursive: true });
  frames.set(skills[2].id, last);
  asked.length = 0;
  expect(await sync()).toMatchObject({ total: 3, recovered: [] });
  expect(asked).toEqual([skills[2].id]);
});

test("a server without batches is named as too old, and its withdrawals apply", async () => {
  const { server, offer, list, sync, loaded } = await onMock();
  const tea = offer("tea");
  list(tea, offer("withdrawn"));
  await sync();
  const error = { code: "route-not-found", message: "There is no such route.", fix: "" };
  server.routes["/api/v1/published/files"] = reply(404, JSON.stringify({ error }));
  list(tea, offer("mate"));
  await expect(sync()).rejects.toMatchObject({ code: "server-too-old" });
  expect(await loaded()).toEqual(["tea"]);
});

const EXTRAS = { ".git/HEAD": "mine", ".venv/pyvenv.cfg": "mine", "scripts/node_modules/a/index.js": "mine" };
const extrasIn = (dir) => Object.keys(EXTRAS).filter((path) => existsSync(join(dir, path))).length;

/** A laptop with a synced "tea", in whose folder the user has put `tree`. */
async function withLocalWork(tree) {
  const here = await onMock();
  const { offer, list, sync, runtime, copies } = here;
  async function folder() {
    await runtime.reload();
    return dirname((await runtime.inspect("tea")).path);
  }
  function syncAnHourLater() {
    for (const copy of readdirSync(copies)) utimesSync(join(copies, copy), 0, 0);
    return sync();
  }
  list(offer("tea"));
  await sync();
  const first = await folder();
  writeTree(first, tree);
  const release = (files = filesOf("tea", "// New\n")) => list(offer("tea", files));
  return { ...here, first, folder, release, syncAnHourLater };
}

test(".git, .venv and node_modules follow a skill to its next version", async () => {
  const { sync, first, folder, release, syncAnHourLater } = await withLocalWork(EXTRAS);
  expect((await sync()).changes).toEqual([]);
  release();
  expect((await sync()).changes).toEqual([{ name: "tea", version: 1, change: "updated", carriedTo: await folder() }]);
  expect(await syncAnHourLater()).toMatchObject({ changes: [], recovered: [] });
  expect([existsSync(first), extrasIn(await folder())]).toEqual([false, 3]);
});

test.for([
  ["is withdrawn", ({ list }) => list()],
  ["has a file in their place", ({ release }) => release([filesOf("tea")[0], { path: "scripts", content: "" }])],
])("they are saved, once, when the skill %s", async ([, change]) => {
  const here = await withLocalWork(EXTRAS);
  change(here);
  const [{ savedTo }] = (await here.sync()).changes;
  expect(await here.syncAnHourLater()).toMatchObject({ changes: [], recovered: [] });
  expect([existsSync(here.first), extrasIn(savedTo)]).toEqual([false, 3]);
});

test("work in a copy that was replaced earlier is found before the copy goes", async () => {
  const { sync, first, folder, release, syncAnHourLater } = await withLocalWork({ "__pycache__/a.pyc": "" });
  release();
  expect((await sync()).changes).toEqual([{ name: "tea", version: 1, change: "updated" }]);
  writeTree(first, { "notes.txt": "Written in a shell that was still there" });
  const [{ savedTo }] = (await sync()).recovered;
  expect(existsSync(join(savedTo, "notes.txt"))).toBe(true);

  // As a copy is that the first release retired.
  rmSync(join(first, "../.expendable"));
  writeTree(first, EXTRAS);
  expect((await syncAnHourLater()).recovered).toEqual([{ name: "tea", carriedTo: await folder() }]);
  expect([existsSync(first), extrasIn(await folder())]).toEqual([false, 3]);
});

test("an edit outlives a removed index, and a backup that cannot be made", async () => {
  const { stateDir, first, syncAnHourLater } = await withLocalWork({ "notes.txt": "Mine" });
  rmSync(join(stateDir, "team/index.json"));
  writeTree(stateDir, { "team/edited": "A file in the folder's place" });
  expect((await syncAnHourLater()).recovered).toMatchObject([{ stuck: { folder: first } }]);
  rmSync(join(stateDir, "team/edited"));
  const [{ savedTo }] = (await syncAnHourLater()).recovered;
  expect([existsSync(first), readFileSync(join(savedTo, "notes.txt"), "utf8")]).toEqual([false, "Mine"]);
});

test("two syncs at once download each skill once, and new terms need no download", async () => {
  const { asked, offer, list, sync, loaded } = await onMock();
  const [tea, mate] = [offer("tea"), offer("天气")];
  list(tea, mate);
  const reports = await Promise.all([sync(), sync()]);
  expect(reports.map(({ changes }) => changes.length).sort()).toEqual([0, 2]);
  list(tea, { ...mate, approval: { ...mate.approval, readOnly: true } });
  expect((await sync()).changes).toEqual([
    { name: "天气", version: 1, change: "updated", terms: { readOnly: true, offline: false } },
  ]);
  expect(asked).toHaveLength(2);
  expect(await loaded()).toEqual(["tea", "天气"]);
});

test("a rate limit is waited out, and a list that changes between pages is read anew", async () => {
  const { server, offer, sync, loaded } = await onMock();
  const page = (slug, nextCursor, revision) =>
    reply(200, JSON.stringify({ items: [offer(slug)], nextCursor, revision }));
  const answers = [
    reply(429, "", { "retry-after": "1" }),
    ...[page("gone", "1", "old"), page("tea", null, "new"), page("mate", "1", "new"), page("tea", null, "new")],
  ];
  server.routes["/api/v1/published"] = (response) => answers.shift()(response);
  await sync();
  expect(await loaded()).toEqual(["mate", "tea"]);
});

test("the token does not follow a redirect", async () => {
  const { server, sync, copies } = await onMock();
  const other = await serve();
  server.routes["*"] = reply(307, "", { location: other.url });
  await expect(sync()).rejects.toMatchObject({ code: "redirected" });
  expect([other.requests, existsSync(copies)]).toEqual([[], false]);
});

test.for([
  ["{", "synced-unreadable"],
  ['{"version":1,"server":"x","skills":[{"slug":".."}]}', "synced-unreadable"],
  ['{"version":3}', "synced-newer"],
])("the index %s is reported, and left as it is", async ([text, code]) => {
  const { runtime, stateDir, list, sync } = await onMock();
  list();
  await sync();
  const index = join(stateDir, "team/index.json");
  writeFileSync(index, text);
  await expect(sync()).rejects.toMatchObject({ code });
  expect(readFileSync(index, "utf8")).toBe(text);
  expect((await runtime.list()).diagnostics).toMatchObject([{ code, severity: "error" }]);
});
