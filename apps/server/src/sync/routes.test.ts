import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@skillyard/core";
import { syncedStore } from "@skillyard/runtime";
import { logIn, syncSkills } from "@skillyard/team";
import { expect, test, vi } from "vitest";
import { tempFolder } from "../../../../test/folders.js";
import { bareServer, DIALECTS, needsPostgres, succeed } from "../../../../test/server.js";
import { skillFiles, skillTeam } from "../../../../test/team-skills.js";

vi.setConfig({ testTimeout: 60_000 });

const filesOf = (name, more) => skillFiles(name, "Brew it.", more);

test.for(DIALECTS)("on %s, control bytes are sent as they are, and only what is served", async (dialect, context) => {
  needsPostgres(context, dialect);
  const team = await skillTeam({ dialect });
  const controls = "\x01\n".repeat(1000);
  const [{ content: main }] = filesOf("tea");
  const tea = await team.publish(await team.create(filesOf("tea", { "leaves.dat": controls, "empty.txt": "" })));
  const draft = await team.create(filesOf("draft"));
  const skills = [draft, tea].map(({ id, digest }) => ({ id, digest }));
  const files = [
    { path: "SKILL.md", size: main.length, executable: false },
    { path: "empty.txt", size: 0, executable: false },
    { path: "leaves.dat", size: controls.length, executable: false },
  ];
  const missing = (id) => `${JSON.stringify({ id, missing: "the server no longer serves that version" })}\n`;
  const batch = (wanted) => succeed(team.author.request("POST", "/published/files", { skills: wanted }));
  expect(await batch(skills)).toBe(`${missing(draft.id)}${JSON.stringify({ id: tea.id, files })}\n${main}${controls}`);
  expect(await batch([{ id: tea.id, digest: draft.digest }])).toBe(missing(tea.id));
  await succeed(team.admin.request("DELETE", `/skills/${tea.id}`));
  expect(await batch(skills)).toBe(missing(draft.id) + missing(tea.id));
});

test("a sync takes two requests however many skills there are, and a lost file costs only its skill", async () => {
  const team = await skillTeam();
  for (const name of ["mate", "mint", "tea"]) await team.publish(await team.create(filesOf(name, { "a.txt": name })));
  await team.close();
  const { url, context } = await bareServer({ ...team.storage, rateLimit: 4 });
  const stateDir = tempFolder();
  await logIn(stateDir, url, { token: team.author.token });
  // The audit reads the files, so it comes before one is lost.
  await succeed(team.admin.at(url).request("GET", "/published"));
  await context.store.db.deleteFrom("blobs").where("hash", "=", sha256("mint")).execute();

  const onProgress = vi.fn();
  expect(await syncSkills(stateDir, { onProgress })).toMatchObject({ total: 2, refused: [{ name: "mint" }] });
  expect(onProgress).not.toHaveBeenCalled();
  await succeed(team.author.at(url).request("GET", "/auth/me"));
  const store = syncedStore(stateDir);
  expect(store.read().skills.map((skill) => readFileSync(join(store.folderOf(skill), "a.txt"), "utf8"))).toEqual([
    "mate",
    "tea",
  ]);
});
