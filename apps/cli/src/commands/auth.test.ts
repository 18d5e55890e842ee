import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLI, machine } from "../../../../test/cli.js";
import { skillText } from "../../../../test/folders.js";
import { guardedServer } from "../../../../test/mcp/guarded-server.js";
import { needs } from "../../../../test/needs.js";

test("the login that an error names works, for that skill alone, until the logout", async (context) => {
  const { url, server, state, renewable } = await guardedServer();
  const config = JSON.stringify({ mcpServers: { desk: { url } } });
  const { home, project, env, run, json } = machine({
    "project/skills/tickets/mcp.json": config,
    "project/skills/other/mcp.json": config,
    "project/skills/other/SKILL.md": skillText("other"),
    "project/skills/other/scripts/look.sh": 'echo looked; ls "$HOME/.skillyard/credentials"',
  });
  const folder = join(home, ".skillyard/credentials");
  expect((await json(["auth", "login", "tickets"])).error.code).toBe("gate-refused");
  await run(["review", "approve", "tickets", "-y"]);
  const refusal = (name: string) => ({
    code: "server-unauthorized",
    fix: `Ask the user to run: skillyard auth login ${name}`,
  });
  expect((await json(["call", "tickets", "read"])).error).toMatchObject(refusal("tickets"));

  const login = spawn(process.execPath, [CLI, "auth", "login", "tickets"], { cwd: project, env });
  onTestFinished(() => void login.kill());
  login.stderr.on("data", (chunk) => {
    const page = /http:\S+/.exec(chunk)?.[0];
    if (page) fetch(page);
  });
  expect(await once(login, "exit")).toEqual([0, null]);
  const [file] = readdirSync(folder).map((name) => join(folder, name));
  expect([folder, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);

  // The renewal is held up until both processes have been refused the old token.
  const before = server.requests.length;
  state.beforeToken = () => vi.waitUntil(() => server.requests.length >= before + 2, 15_000);
  state.scopes.clear();
  const results = await Promise.all([1, 2].map(() => json(["call", "tickets", "read"])));
  expect(results).toMatchObject([1, 2].map(() => ({ content: [{ text: "read" }] })));
  expect(state.grants).toEqual(["authorization_code", "refresh_token"]);

  await run(["review", "approve", "other", "-y", "--read", folder]);
  expect((await json(["tools", "other"])).error).toMatchObject(refusal("other"));
  rmSync(join(project, "skills/tickets"), { recursive: true });
  expect(await json(["auth", "logout", "tickets"])).toEqual({
    loggedOut: true,
    logins: [{ server: server.url, revoked: true }],
  });
  expect([state.scopes.size, renewable.size]).toEqual([0, 0]);
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/^other\./)]);

  needs(context, "bubblewrap", spawnSync("bwrap", ["--ro-bind", "/", "/", "true"]).status === 0);
  expect((await run(["run", "other"])).stdout).toBe("looked\n");
});
