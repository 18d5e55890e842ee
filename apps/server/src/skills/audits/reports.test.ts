import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@skillyard/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { tempFolder } from "../../../../../test/folders.js";
import { bareServer, succeed } from "../../../../../test/server.js";
import { failureOf, skillFiles, skillTeam } from "../../../../../test/team-skills.js";
import { configWithRule } from "../../fixtures/rules.js";
import { eventually } from "../../fixtures/stores.js";
import { analyse } from "../review/analysis.js";

const ruleWith = (check: string) => `{ id: "acme", severity: "high", description: "Acme", ${check} }`;

test("content is audited once for its rules, also across a restart, and a draft's result is not kept", async () => {
  const log = join(tempFolder({ log: "" }), "log");
  const counting = ruleWith(`checkSkill: () => { fs.appendFileSync(${JSON.stringify(log)}, "x"); return []; }`);
  const options = { config: configWithRule(counting, "1"), coreDir: tempFolder() };
  const audits = () => readFileSync(log).length;
  const team = await skillTeam(options);
  const skill = await team.create();
  const published = await team.publish(skill);
  async function look({ url }) {
    for (const path of [
      `/skills/${skill.id}`,
      `/skills/${skill.id}/review`,
      `/skills/${published.id}`,
      "/list",
      "/published",
    ])
      await team.get(team.author.at(url), path);
  }
  const kept = async ({ context }) => (await context.store.db.selectFrom("reports").select("content").execute()).length;
  await look(team);
  expect(audits()).toBe(1);
  await succeed(team.author.request("POST", "/audit", { files: skillFiles("mint") }));
  await team.close();

  const again = await bareServer({ ...team.storage, ...options });
  await look(again);
  expect([audits(), await kept(again)]).toEqual([2, 1]);
  await again.close();

  const strict = await bareServer({
    ...team.storage,
    ...options,
    config: { ...options.config, audit: { profile: "strict" } },
  });
  await look(strict);
  expect(audits()).toBe(3);
  await eventually(() => kept(strict)).toBe(1);
});

test("a thread that crashes or hangs withholds that skill alone, until a later audit succeeds", async () => {
  const dir = tempFolder({ broken: "" });
  const [broken, hanging] = [join(dir, "broken"), join(dir, "hanging")];
  const rule = ruleWith(`checkSkill({ manifest: { name } }) {
    if (name === "crash" && fs.existsSync(${JSON.stringify(broken)})) process.exit(3);
    if (name === "hang") {
      fs.writeFileSync(${JSON.stringify(hanging)}, "");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    }
    return [];
  }`);
  const team = await skillTeam({ config: configWithRule(rule), coreDir: tempFolder() });
  const { author, member, reviewer, create, step, get, context } = team;
  const timers = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => timers.mockRestore());
  const statuses = async () => (await get(author, "/list")).skills.map(({ name, status }) => `${name} ${status}`);

  const crash = await create(skillFiles("crash"));
  expect(crash).toMatchObject({ status: "flagged", findings: [{ rule: "rule_error", flags: true }] });
  // The test ends the waits itself: here the one before the next try, and below the time limit.
  const retry = timers.mock.calls.findLast(([, ms]) => ms === 60_000)[0];
  await create();
  expect(await statuses()).toEqual(["crash flagged", "tea eligible"]);
  await succeed(step(author, "request", crash));
  await analyse(context, { skillId: crash.id, digest: crash.digest });
  expect(await failureOf(step(reviewer, "approve", crash))).toBe("409 analysis-running");

  rmSync(broken);
  retry();
  await eventually(statuses).toEqual(["crash eligible", "tea eligible"]);

  const hang = create(skillFiles("hang"));
  await eventually(() => existsSync(hanging)).toBe(true);
  const limit = timers.mock.calls.findLast(([, ms]) => ms > 60_000 && ms < 61_000)[0];
  expect(await create(skillFiles("mint"), member)).toMatchObject({ status: "eligible" });
  limit();
  expect(await hang).toMatchObject({ status: "flagged", findings: [{ rule: "rule_error" }] });
  expect(await statuses()).toEqual(["crash eligible", "hang flagged", "tea eligible"]);
});

test("new rules audit the team's skills unasked, and a crash or a lost file withholds no skill beside it", async () => {
  const team = await skillTeam({ coreDir: tempFolder() });
  for (const name of ["crash", "lost", "mint", "tea"])
    await team.publish(await team.create(skillFiles(name, "Brew it.", { "a.txt": name })));
  await team.context.store.db.deleteFrom("blobs").where("hash", "=", sha256("lost")).execute();
  await team.close();

  const rule = ruleWith(`checkSkill: ({ manifest: { name } }) =>
    name === "crash" ? process.exit(3) : name === "mint" ? [{ file: "a.txt", line: 1, match: "mint" }] : []`);
  const { url, context } = await bareServer({ ...team.storage, config: configWithRule(rule), coreDir: tempFolder() });
  await eventually(() => context.store.db.selectFrom("reports").select("content").execute()).toHaveLength(2);
  const { items } = await team.get(team.member.at(url), "/published");
  expect(items.map(({ slug }) => slug)).toEqual(["tea"]);
});
