import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@skillyard/core";
import { expect, test } from "vitest";
import { machine } from "../../../../test/cli.js";
import { skillText } from "../../../../test/folders.js";
import { gitRepository } from "../../../../test/git.js";
import { reply, serve } from "../../../../test/loopback.js";
import { USER_CONFIG } from "../../../../test/runtime.js";
import { tarballOf } from "../../../../test/tar.js";

const SECRET = "MARKER-7c41e9";
const tea = (body = "Steep.") => skillText("tea", { body });
const withLogin = (url, login) => url.replace("//", `//${login}@`);
const guarded = (body) => (response, url) => {
  const login = atob(response.req.headers.authorization?.slice("Basic ".length) ?? "");
  if (!(url.search + login).includes(SECRET)) return reply(401, "", { "www-authenticate": "Basic" })(response);
  response.end(body(url));
};

/** A machine whose every command is checked for the secret, on both streams. */
function watched(tree = {}) {
  const { root, project, run: plain } = machine(tree);
  const lockFile = join(project, "skillyard.lock.json");
  async function run(args, env = {}) {
    const result = await plain(args, { env });
    expect(result.stdout + result.stderr).not.toContain(SECRET);
    return result;
  }
  const holders = () =>
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(SECRET))
      .map(({ name }) => name);
  return {
    root,
    run,
    holders,
    lockFile,
    lock: () => JSON.parse(readFileSync(lockFile, "utf8")),
    text: () => readFileSync(join(project, ".agents/skills/tea/SKILL.md"), "utf8"),
    forget: () => rmSync(join(project, ".agents"), { recursive: true }),
  };
}

/** The variable that an error prints, filled in as a person would. */
function follow(stderr) {
  const [, name, value] = /export (\w+)='([^']+)'/.exec(stderr);
  return { [name]: value.replaceAll("***", SECRET).replace("USER:PASSWORD", `ana:${SECRET}`) };
}

const SOURCES = {
  "an archive with a token in its query": async (_context, text) => {
    const { url } = await serve({ "/tea.tar.gz": guarded(() => tarballOf({ "SKILL.md": text() })) });
    return [`${url}/tea.tar.gz?sha=v1&private_token=${SECRET}`, `${url}/tea.tar.gz?sha=v1&private_token=***`];
  },
  "an index with a token as the user, which redirects to a signed address": async (_context, text) => {
    const store = await serve({ "/tea": guarded(text) });
    const entry = () => ({
      name: "tea",
      description: "",
      type: "skill-md",
      url: "/t",
      digest: `sha256:${sha256(text())}`,
    });
    const $schema = "https://schemas.agentskills.io/discovery/0.2.0/schema.json";
    const { url } = await serve({
      "/.well-known/agent-skills/index.json": guarded(() => JSON.stringify({ $schema, skills: [entry()] })),
      "/t": reply(302, "", { location: `${store.url}/tea?X-Amz-Signature=${SECRET}` }),
    });
    return [withLogin(url, SECRET), url];
  },
  "a repository with a password": async (context, text) => {
    const { dir, git, commit } = gitRepository(context, { "SKILL.md": text() });
    const file = ({ pathname }) => join(dir, ".git", pathname.slice("/r.git".length));
    const { url } = await serve({
      "*": (response, address) => {
        if (readFileSync(join(dir, "SKILL.md"), "utf8") !== text()) commit({ "SKILL.md": text() });
        git("update-server-info");
        (existsSync(file(address)) ? guarded(() => readFileSync(file(address))) : reply(404))(response, address);
      },
    });
    return [`${withLogin(url, `ana:${SECRET}`)}/r.git`, `${url}/r.git`];
  },
};

test.for(Object.keys(SOURCES))(
  "%s is locked without it, and the printed fix works",
  { timeout: 120_000 },
  async (kind, context) => {
    let upstream = tea();
    const [address, locked] = await SOURCES[kind](context, () => upstream);
    const { run, holders, lock, text, forget } = watched();
    expect((await run(["install", address, "--list", "--json"])).code).toBe(0);
    expect((await run(["install", address])).code).toBe(0);
    expect(lock().skills.tea.location).toBe(locked);

    forget();
    const refused = await run(["restore"]);
    expect(refused.code).toBe(1);
    expect((await run(["restore", "--json"], follow(refused.stderr))).code).toBe(0);
    expect(text()).toBe(tea());

    upstream = tea("Pour.");
    const stale = await run(["update"]);
    expect((await run(["update", "--json"], follow(stale.stderr))).code).toBe(0);
    expect([text(), lock().skills.tea.location, holders()]).toEqual([upstream, locked, []]);
  },
);

test("a supplied address goes only to the locked place, and one with the skill's name comes first", async () => {
  const archive = guarded(() => tarballOf({ "SKILL.md": tea() }));
  const [{ url, requests }, other] = [await serve({ "*": archive }), await serve({ "*": archive })];
  const { run, forget } = watched();
  await run(["install", `${url}/tea.tgz?sig=${SECRET}`]);
  forget();
  requests.length = 0;
  const restore = async (list) =>
    JSON.parse((await run(["restore", "--json"], { SKILLYARD_SOURCE_URLS: list })).stdout);
  const elsewhere = `tea=${other.url}/tea.tgz?sig=${SECRET} ${url}/b.tgz?sig=${SECRET} cake=${url}/tea.tgz?sig=${SECRET}`;
  expect((await restore(elsewhere)).error.code).toBe("credential-needed");
  expect([...requests, ...other.requests]).toEqual([]);
  expect((await restore(`${url}/tea.tgz?sig=expired`)).error.fix).toContain("a current one");
  expect((await restore(`${url}/tea.tgz?sig=expired\ntea=${url}/tea.tgz?key=${SECRET}`)).success).toBe(true);
});

test("a lock that holds a credential still restores, never prints it, and loses it in an update", async () => {
  const { url } = await serve({ "/tea.tgz": guarded(() => tarballOf({ "SKILL.md": tea() })) });
  const address = `${url}/tea.tgz?private_token=${SECRET}`;
  const { run, holders, lock, lockFile, text, forget } = watched();
  await run(["install", address]);
  writeFileSync(lockFile, readFileSync(lockFile, "utf8").replace("***", SECRET));
  forget();
  expect(await run(["restore"])).toMatchObject({ code: 0, stderr: expect.stringContaining("skillyard update tea") });
  expect([text(), lock().skills.tea.location]).toEqual([tea(), address]);
  expect((await run(["restore", "--json"])).code).toBe(0);
  expect((await run(["update", "tea", "--json"])).code).toBe(0);
  expect(holders()).toEqual([]);
});

test("no failure shows a credential", { timeout: 120_000 }, async (context) => {
  gitRepository(context, {});
  const { url } = await serve({
    "/moved.git/info/refs": reply(302, "", { location: `/login?sig=${SECRET}` }),
    "/login": "",
    "/echo.git/info/refs": reply(403, `Bad token ${SECRET}`, { "content-type": "text/plain" }),
  });
  const { run, holders } = watched();
  for (const args of [
    ["install", `${url}/get?token=${SECRET}`],
    ["install", `git+${url}/r?token=a@${SECRET}`],
    ["install", `${url}?token=a@${SECRET}`],
    ["install", `${url}/moved.git`],
    ["install", `${withLogin(url, `${SECRET}:x-oauth-basic`)}/echo.git`],
    ["install", `${withLogin(url, `ana:${SECRET}/x`)}/r.git`],
    ["install", `clawhub:${withLogin(url, `ana:${SECRET}`)}`],
    ["install", `git+ana:${SECRET}@127.0.0.1/r.git`],
    ["install", `${url.slice("http://".length)}/tea.zip?token=${SECRET}`],
    ["install", withLogin(url, `ana:${SECRET}`).replace("http", "htp")],
    ["update", `${url}/tea.zip?token=${SECRET}`],
    ["tool", JSON.stringify({ action: "install", skill: `${url}/tea.zip?token=${SECRET}` })],
  ]) {
    expect((await run(args)).code, args.join(" ")).not.toBe(0);
  }
  expect(holders()).toEqual([]);
});

test("a registry's address is listed without its credentials", async () => {
  const clawHubUrl = `https://ana:${SECRET}@hub.example.com`;
  const { run } = watched({ [USER_CONFIG]: JSON.stringify({ skills: { install: { clawHubUrl } } }) });
  expect((await run(["sources"])).stdout).toContain("https://hub.example.com");
});

test("a download installer uses its credential, and does not show it", { timeout: 120_000 }, async () => {
  const { url } = await serve({ "/kettle": guarded(() => "#!/bin/sh\n") });
  const install = [{ kind: "download", url: `${url}/kettle?token=${SECRET}`, bins: ["kettle"] }];
  const { root, run } = watched({
    "project/skills/tea/SKILL.md": skillText("tea", { openclaw: { requires: { bins: ["kettle"] }, install } }),
  });
  await run(["audit", "tea", "--json"]);
  await run(["audit", "tea", "--verbose"]);
  await run(["allow", "tea", "-y"]);
  await run(["info", "tea", "--json"]);
  expect((await run(["check", "tea"])).stdout).toContain("skillyard deps tea");
  expect((await run(["deps", "tea", "--dry-run", "--json"])).stdout).toContain("token=***");
  expect((await run(["deps", "tea", "-y"])).stdout).toContain("add --manual");
  await run(["deps", "tea", "--manual", "--json"]);
  expect(existsSync(join(root, "home/.skillyard/tools/tea/kettle"))).toBe(true);
});
