import { dirname } from "node:path";
import { expect, test, vi } from "vitest";
import { machine } from "../../../../test/cli.js";
import { skillText, writeTree } from "../../../../test/folders.js";
import { reply, serve } from "../../../../test/loopback.js";
import { succeed } from "../../../../test/server.js";
import { skillTeam } from "../../../../test/team-skills.js";

vi.setConfig({ testTimeout: 120_000 });

test("one laptop publishes, and another syncs and runs it offline", async () => {
  const team = await skillTeam();
  const author = machine({
    "project/skills/tea/SKILL.md": skillText("tea"),
    "project/skills/tea/scripts/brew.mjs": 'console.log("brewed");\n',
  });
  expect(await author.run(["publish", "tea"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("skillyard login"),
  });
  expect(await author.run(["login", team.url])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("token is missing"),
  });
  const login = await author.run(["login", team.url, "--name", "ann"], { input: `${team.author.password}\r\n` });
  expect(login).toMatchObject({ code: 0, stdout: expect.stringContaining("as ann."), stderr: "" });
  const { stdout } = await author.run(["publish", "tea"]);
  const skill = await author.json(["publish", "skills/tea/SKILL.md"]);
  expect(skill.change).toBe("unchanged");
  expect(stdout).toMatch(
    /^Saved "tea" as version 1 .*\n {2}sent +SKILL.md\n {2}sent +scripts\/brew.mjs\nIt waits for a reviewer/,
  );
  expect(stdout).toContain(`${team.url}/skills/${skill.id}`);
  await team.publish(skill);

  const { run, json } = machine();
  expect((await json(["login", team.url], { input: `${team.admin.token}\n` })).user.name).toBe("admin");
  expect((await json(["login", team.url], { env: { SKILLYARD_TOKEN: team.author.token } })).user.name).toBe("ann");
  expect((await run(["sync"])).stdout).toBe(`added    tea (version 1)\n1 team skill from ${team.url}.\n`);
  await team.close();
  expect((await json(["sync"])).error.code).toBe("server-unreachable");
  expect(await json(["logout"])).toMatchObject({ loggedOut: true });
  expect(await run(["run", "tea"])).toMatchObject({ code: 0, stdout: "brewed\n" });
  expect((await json(["list", "--skills-dir", "."])).skills).toEqual([]);
});

test("sync says where the user's own files went, and exits with 1 for a skill that it refuses", async () => {
  const team = await skillTeam();
  const tea = await team.publish(await team.create());
  const { run, json } = machine();
  await run(["login", team.url, "--token", team.author.token]);
  await run(["sync"]);
  const folder = dirname((await json(["info", "tea"])).path);
  writeTree(folder, { ".git/HEAD": "mine" });
  await succeed(team.admin.request("DELETE", `/skills/${tea.id}`));
  expect((await run(["sync"])).stdout).toMatch(/^removed +tea .*\n +Your copy is saved in .*edited/);
  writeTree(folder, { ".venv/pyvenv.cfg": "mine" });
  expect((await run(["sync"])).stdout).toMatch(
    /^found +your files .* tea\n +Your copy is saved .*\n0 team skills from \S+\n$/,
  );
  expect((await run(["sync"])).stdout).toContain("nothing changed");

  const approval = { by: "rita", at: "2026-01-01T00:00:00Z", readOnly: false, offline: false };
  const items = [{ id: "1", slug: "..", version: 1, digest: "v1:0", approval, accepted: [] }];
  const mock = await serve({
    "/api/v1/published": JSON.stringify({ items, nextCursor: null, revision: "1" }),
    "*": async (response, { pathname }) =>
      reply(200, JSON.stringify((await team.author.request("GET", pathname.replace("/api/v1", ""))).body))(response),
  });
  await run(["login", mock.url, "--token", team.author.token]);
  expect(await run(["sync"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("; 1 refused."),
    stderr: expect.stringContaining('".." is refused'),
  });
});
