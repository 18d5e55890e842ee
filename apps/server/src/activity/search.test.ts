import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { DIALECTS, needsPostgres, succeed } from "../../../../test/server.js";
import { failureOf, skillFiles, skillTeam } from "../../../../test/team-skills.js";
import { sentenceOf, WORDINGS } from "./wording.js";

const textOf = (pieces) => pieces.map(({ text }) => text).join("");

it.for(DIALECTS)("reads as sentences, links what opens, and is searched (%s)", async (dialect, context) => {
  needsPostgres(context, dialect);
  const { admin, author, member, reviewer, get, step, create, save, submit, publish } = await skillTeam({ dialect });
  const search = (query) => get(admin, `/log?${new URLSearchParams({ limit: "500", ...query })}`);
  const read = async (query) => (await search(query)).items.map(({ sentence }) => textOf(sentence));

  const tea = await create();
  const team = await publish(tea);
  const twin = await create(skillFiles("tea"), member);
  await submit(twin, member);
  await succeed(step(reviewer, "reject", twin, { reason: "100% Äpfel, no_tea" }));
  await save(tea, skillFiles("secret-plan"));
  const draft = await create(skillFiles("secret-draft"));
  const withdrawn = await create(skillFiles("jam"));
  await submit(withdrawn);
  await succeed(step(author, "withdraw", withdrawn));
  await succeed(admin.request("DELETE", `/skills/${team.id}`));
  await succeed(admin.request("PATCH", "/settings", { runScripts: true }));

  const { items } = await search({});
  const all = await read({});
  expect(all).toEqual(
    expect.arrayContaining([
      "admin added rita as member and reviewer.",
      "ann created tea.",
      `ann created a personal skill (${draft.id.slice(0, 8)}).`,
      "The server analysed tea and found its risk low.",
      "admin published tea by ann to the team, as version 1.",
      "ann withdrew the request to review jam.",
      "admin withdrew tea from the team.",
      "admin turned scripts on the server on.",
    ]),
  );
  expect(all.filter((text) => / did |secret/.test(text))).toEqual([]);
  const pathsOf = ({ sentence }) => sentence.flatMap(({ path }) => (path?.startsWith("/skills/") ? [path] : []));
  for (const path of new Set(items.flatMap(pathsOf))) await get(admin, path);
  // Two authors have this content, and each entry leads to its own review.
  expect((await search({ action: "review.request" })).items.map(pathsOf)).toEqual([
    [],
    [`/skills/${twin.id}/review?version=1`],
    [`/skills/${tea.id}/review?version=1`],
  ]);

  for (const q of ["REJECTED rita", "100%", "no_tea", "Äpfel", "%"])
    expect(await read({ q }), q).toEqual(["rita rejected tea."]);
  for (const q of ["secret", "no_t_a", "!", "' or 1=1 --"]) expect(await read({ q }), q).toEqual([]);
  expect(await read({ q: "tea created", actor: "Max" })).toEqual(["max created tea."]);
  expect(await read({ q: tea.digest.slice(0, 13), action: "team" })).toHaveLength(1);
  const { at } = items.find(({ action }) => action === "team.publish");
  expect(await read({ action: "team", since: at })).toHaveLength(2);
  expect(await read({ action: "team", before: at })).toEqual([]);
  const page = await search({ action: "team", limit: "1" });
  expect(await search({ action: "team", cursor: page.nextCursor })).toMatchObject({ total: 2, items: [{ at }] });

  for (const query of ["q=%00", "since=yesterday"])
    expect(await failureOf(admin.request("GET", `/log?${query}`))).toBe("400 invalid-input");
  expect((await reviewer.request("GET", "/log")).status).toBe(403);
});

it("quotes an entry that no wording fits", () => {
  for (const action of ["team.polish", "team.publish"]) {
    const { pieces, remark } = sentenceOf({ actor: "ada", action, skill: "{actor}", detail: "Twice" });
    expect([textOf(pieces), remark]).toEqual([`ada did ${action} to {actor}.`, "Twice"]);
  }
});

it("has a wording for every action that the server's source names", () => {
  const root = join(import.meta.dirname, "..");
  const named = readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => /(?<!\.test)\.ts$/.test(path))
    .flatMap((path) => readFileSync(join(root, path), "utf8").match(/\baction(?::| =) .*/g) ?? [])
    .flatMap((line) => line.match(/(?<=")[a-z]+\.[\w-]+(?=")/g) ?? []);
  expect(named).toContain("team.revoke");
  expect(named.filter((action) => !(action in WORDINGS))).toEqual([]);
});
