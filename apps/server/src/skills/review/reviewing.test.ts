import { ReviewDetail } from "@skillyard/team/api";
import { beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { skillText } from "../../../../../test/folders.js";
import { DIALECTS, needsPostgres, succeed } from "../../../../../test/server.js";
import { failureOf, skillFiles, skillTeam } from "../../../../../test/team-skills.js";
import { servedSkills } from "../storage/served.js";
import { analyse, unanalysed } from "./analysis.js";

describe.each(DIALECTS)("reviews on %s", { timeout: 90_000 }, (dialect) => {
  beforeEach((context) => needsPostgres(context, dialect));

  it("shows every program that an approval unlocks", async () => {
    const { author, create, get } = await skillTeam({ dialect });
    const content = skillText("tea", { openclaw: { requires: { bins: ["kettle"], anyBins: ["pot", "mug"] } } });
    const { id } = await create([{ path: "SKILL.md", content }]);
    expect((await get(author, `/skills/${id}/review`)).grants.binaries).toEqual(["kettle", "pot", "mug"]);
  });

  it("shows reviewers and admins what was put up for review, and never a draft", async () => {
    const { author, member, reviewer, admin, create, save, submit, step, get } = await skillTeam({ dialect });
    const draft = await create(skillFiles("tea", "Private."));
    const path = `/skills/${draft.id}`;
    async function expectHidden(who, query = "") {
      for (const part of ["", "/files", "/review"])
        expect(await failureOf(who.request("GET", path + part + query))).toBe("404 skill-not-found");
    }
    for (const who of [member, reviewer, admin]) {
      await expectHidden(who);
      const attempts = [
        ...["request", "withdraw", "approve", "reject"].map((type) => step(who, type, draft, { reason: "No" })),
        who.request("PUT", path, { files: skillFiles("x"), baseDigest: draft.digest }),
        who.request("DELETE", path),
        who.request("POST", `${path}/fork`),
        who.request("POST", `${path}/rollback`, { version: 1 }),
      ];
      expect(new Set(await Promise.all(attempts.map(failureOf)))).toEqual(new Set(["404 skill-not-found"]));
    }

    const shown = await save(draft, skillFiles("tea", "Shown."));
    await submit(shown);
    await expectHidden(member);
    expect((await get(admin, "/reviews")).items).toMatchObject([{ skillId: draft.id, author: "ann", version: 2 }]);
    expect(await failureOf(member.request("GET", "/reviews"))).toBe("403 forbidden");
    expect((await get(author, path)).can).toEqual(["edit", "delete", "rollback", "withdraw"]);
    expect((await get(reviewer, path)).can).toEqual(["approve", "reject"]);
    expect(await failureOf(admin.request("DELETE", path))).toBe("403 forbidden");
    await succeed(step(reviewer, "approve", shown));

    await save(shown, skillFiles("secret-name", "Private."));
    for (const who of [reviewer, admin]) {
      const seen = await get(who, path);
      expect(seen).toMatchObject({ name: "tea", version: 2, state: "approved", versions: [{ number: 2 }] });
      expect(JSON.stringify([seen, await get(who, `${path}/review`)])).not.toMatch(/Private|secret-name/);
      await expectHidden(who, "?version=1");
      await expectHidden(who, "?version=3");
    }
  });

  it("serves the approved version while a newer one is in review, and shows what changed", async () => {
    const { author, reviewer, create, save, submit, approve, step, get, context } = await skillTeam({ dialect });
    const first = await create(skillFiles("tea", "One.", { "gone.md": "a", "same.md": "b" }));
    await approve(first, { offline: true });
    const added = { "same.md": "b", "scripts/run.sh": "echo hi\n\0", "icon.bin": "\0\0\0" };
    const second = await save(first, skillFiles("tea", "Two.", added));
    const review = ReviewDetail.parse(await submit(second));
    expect(review.files).toMatchObject([
      { change: "changed", before: expect.stringContaining("One."), after: expect.stringContaining("Two.") },
      { path: "gone.md", change: "removed", before: "a" },
      { path: "icon.bin", change: "added", binary: true },
      { path: "same.md", change: "unchanged" },
      { path: "scripts/run.sh", change: "added", binary: false },
    ]);
    expect(review.grants.scripts).toEqual(["run.sh"]);
    expect(await servedSkills(context, author.user.id)).toMatchObject([
      { version: 1, state: "pending", owner: "ann", approval: { by: "rita", readOnly: true, offline: true } },
    ]);

    const third = await save(second, skillFiles("tea", "Three."));
    expect((await get(reviewer, "/reviews")).total).toBe(0);
    for (const skill of [second, third])
      expect(await failureOf(step(reviewer, "approve", skill))).toBe("409 content-changed");
  });

  it("refuses own work, a missing role, a missing reason and a request that has ended", async () => {
    const { author, reviewer, second, admin, create, save, submit, step } = await skillTeam({ dialect });
    const own = await create(skillFiles("mint"), reviewer);
    expect((await submit(own, reviewer)).obstacles).toEqual(["Nobody approves their own work."]);
    expect(await failureOf(step(reviewer, "approve", own))).toBe("403 own-work");
    expect(await failureOf(step(admin, "approve", own))).toBe("403 forbidden");
    expect(await failureOf(step(second, "withdraw", own))).toBe("403 forbidden");
    expect(await failureOf(step(second, "reject", own, { reason: " " }))).toBe("400 reason-needed");
    const rejected = await succeed(step(second, "reject", own, { reason: "Too strong" }));
    expect(rejected.history.at(-1)).toMatchObject({ event: "reject", by: "rob", reason: "Too strong" });
    expect(await failureOf(step(second, "approve", own))).toBe("409 not-requested");

    const skill = await create();
    await submit(skill);
    expect((await succeed(step(author, "withdraw", skill))).state).toBe("draft");
    expect(await failureOf(step(reviewer, "approve", skill))).toBe("409 content-changed");
    await save(skill, skillFiles("tea", "Newer."));
    expect(await failureOf(step(author, "request", skill))).toBe("409 content-changed");
  });

  it.each(["approve", "reject"])("takes one of an approval and a simultaneous %s", async (type) => {
    const { reviewer, second, create, submit, step, get } = await skillTeam({ dialect });
    const skill = await create();
    await submit(skill);
    const more = type === "reject" ? { reason: "No" } : { readOnly: true };
    const answers = await Promise.all([step(reviewer, "approve", skill), step(second, type, skill, more)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await step(second, type, skill, more)).status).toBe(409);
    expect((await get(reviewer, `/skills/${skill.id}/review`)).history).toHaveLength(3);
  });

  it("waits for the analysis, which happens once and takes the reviewer plugins' opinions", async () => {
    let answer = () => {};
    const answered = new Promise<void>((resolve) => {
      answer = resolve;
    });
    const review = () => answered.then(() => ({ reviewed: true, risk: "critical", summary: "Odd.", findings: [] }));
    const plugins = [{ name: "slow", apiVersion: 1, reviewers: [{ id: "slow", review }] }];
    const { author, reviewer, create, step, get, context } = await skillTeam({ dialect, plugins });
    onTestFinished(answer);
    const skill = await create();
    const job = { skillId: skill.id, digest: skill.digest };
    await succeed(step(author, "request", skill));
    expect(await unanalysed(context)).toEqual([job]);
    for (const type of ["approve", "reject"])
      expect(await failureOf(step(reviewer, type, skill, { reason: "Now" }))).toBe("409 analysis-running");

    const twice = Promise.all([analyse(context, job), analyse(context, job)]);
    answer();
    await twice;
    const analysed = await get(reviewer, `/skills/${skill.id}/review`);
    expect(analysed).toMatchObject({ risk: "critical", ai: { summary: "Odd." }, state: "pending", obstacles: [] });
    expect(analysed.history.map(({ event }) => event)).toEqual(["request", "analysed"]);
    expect(await unanalysed(context)).toEqual([]);
  });

  it("names the files whose tools an approval unlocks", async () => {
    const { create, submit } = await skillTeam({ dialect });
    const tools = { ".mcp.json": "{}", "openapi.yaml": "openapi: 3.1.0", "skill.go": "package main" };
    const equipped = await create(skillFiles("tea", "Brew it.", tools));
    expect((await submit(equipped)).grants.toolFiles).toEqual(Object.keys(tools));
    const plain = await create(skillFiles("mint", "Brew it.", { "examples/mcp.json": "{}" }));
    expect((await submit(plain)).grants.toolFiles).toEqual([]);
  });

  it("says which key goes to which host", async () => {
    const { create, submit } = await skillTeam({ dialect });
    const files = skillFiles("tea", "Brew it.", {
      "SKILL.md": "---\nname: tea\ndescription: Teas.\nmetadata: {openclaw: {primaryEnv: K}}\n---\nBrew it.\n",
      "openapi.yaml": "openapi: 3.1.0\nservers: [{url: 'https://example.com/v1'}]\npaths: {/: {get: {}}}",
    });
    const { abilities } = await submit(await create(files));
    expect(abilities).toContain("It sends K to https://example.com, in the header Authorization.");
  });

  it("with review.requireAi, approves only after a model has answered, and lets the author ask again", async () => {
    let opinion: object = { reviewed: false, reason: "The model is away." };
    const plugins = [{ name: "model", apiVersion: 1, reviewers: [{ id: "model", review: async () => opinion }] }];
    const config = { review: { requireAi: true } };
    const { author, reviewer, create, submit, step, get } = await skillTeam({ dialect, plugins, config });
    const skill = await create();
    const path = `/skills/${skill.id}/review`;
    await submit(skill);
    expect(await get(reviewer, path)).toMatchObject({ can: ["reject"], obstacles: [expect.stringContaining("AI")] });
    expect(await failureOf(step(reviewer, "approve", skill))).toBe("409 ai-required");
    expect((await get(author, path)).can).toContain("request");

    opinion = { reviewed: true, risk: "low", summary: "It brews tea.", findings: [] };
    expect((await submit(skill)).ai).toMatchObject(opinion);
    expect((await get(author, path)).can).not.toContain("request");
    expect((await succeed(step(reviewer, "approve", skill))).state).toBe("approved");
  });
});
