import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadConfig } from "../packages/config/src/index.js";
import { readBase, readSources } from "../packages/team/src/publish-base.js";
import { machine } from "./cli.js";
import { serve } from "./loopback.js";
import { receiptOf, replaceIn, SAMPLES, sampleMachine } from "./samples.js";

const LOCK = "skillyard.lock.json";
const byName = (items, pick) => Object.fromEntries(items.map((item) => [item.name, pick(item)]));

async function laptop() {
  const server = await serve();
  return { ...sampleMachine(server.url), requests: server.requests };
}

/** Takes a teammate's newer tea and lock, and leaves the installed folder behind. */
async function pullNewerTea({ project }) {
  const teammate = await laptop();
  for (const each of [project, teammate.project]) appendFileSync(join(each, "vendor/tea/SKILL.md"), "Steep it.\n");
  expect(await teammate.run(["update", "tea", "-y"])).toMatchObject({ code: 0 });
  cpSync(join(teammate.project, LOCK), join(project, LOCK));
}

describe("the samples of version 1", () => {
  it("give the same skills, without a warning", async () => {
    const { skills, diagnostics } = await (await laptop()).json(["list"]);
    expect(diagnostics).toEqual([]);
    expect(byName(skills, ({ tier, status }) => `${tier} ${status}`)).toMatchObject({
      grill: "workspace whitelisted",
      milk: "workspace ineligible",
      mocha: "workspace eligible",
      tea: "workspace eligible",
      oven: "team whitelisted",
      soup: "team eligible",
    });
  });

  it("keep every setting, and the workspace's trust", async () => {
    const { project, home } = await laptop();
    expect(await loadConfig({ cwd: project, home, env: { MY_TEA_KEY: "key" } })).toMatchObject({
      workspace: { trusted: true },
      skills: {
        workspaceDir: join(project, "skills"),
        watchDebounceMs: 250,
        install: { allowClawHub: true, timeoutSeconds: 30 },
        entries: {
          milk: { enabled: false },
          tea: { apiKey: "key", env: { LEAF: "green" }, config: { cups: 2 } },
          grill: { enabled: true, digests: [expect.stringMatching(/^v1:c0f47f87/)] },
        },
      },
      audit: { profile: "balanced", rules: { autostart: "off" } },
      runner: { passEnv: ["KETTLE"], allowBins: ["kettle"], env: { KUBECONFIG: "kube.yaml" }, network: true },
      resolver: { limit: 5, minScore: 0.4 },
    });
  });

  it("keep each decision with its terms and history, and approved scripts run", async () => {
    const { run, json } = await laptop();
    expect(byName((await json(["review", "list"])).reviews, (review) => review)).toMatchObject({
      tea: { state: "approved", readOnly: false, offline: false, risk: "low" },
      grill: { state: "approved", readOnly: true, offline: true, risk: "critical" },
      milk: { state: "rejected" },
    });
    expect((await json(["review", "show", "milk"])).history).toMatchObject([
      { event: "request" },
      { event: "analysed" },
      { event: "reject", by: "ana", reason: "Gone sour" },
    ]);
    expect(await run(["run", "tea"])).toEqual({ code: 0, stdout: "Brewed\n", stderr: "" });
  });

  it("keep the approved content for a diff", async () => {
    const { project, json } = await laptop();
    replaceIn(join(project, "skills/tea/SKILL.md"), "Brew", "Boil");
    const { state, changes } = await json(["review", "show", "tea"]);
    expect([state, changes.diff]).toEqual(["draft", expect.stringContaining("-Brew it.\n+Boil it.\n")]);
  });

  it("keep the team's skills with their approvals, offline", async () => {
    const { run, json, requests } = await laptop();
    expect(await run(["run", "soup"])).toMatchObject({ code: 0, stdout: "Stirred twice\n" });
    expect(await json(["review", "show", "oven"])).toMatchObject({
      state: "approved",
      readOnly: true,
      offline: true,
      findings: [{ rule: "curl_pipe_bash", accepted: "Approved by rita: Our own installer" }],
    });
    expect(requests).toEqual([]);
  });

  it("restore and verify by the lock, whose entries survive a rewrite", async () => {
    const { project, run, json } = await laptop();
    rmSync(join(project, "skills/tea"), { recursive: true });
    expect(await run(["restore", "-y"])).toMatchObject({ code: 0 });
    expect(readFileSync(join(project, ".claude/skills/tea/SKILL.md"), "utf8")).toContain("Brew it.");
    expect(byName((await json(["verify"])).skills, ({ state }) => state)).toEqual({ mocha: "ok", tea: "ok" });
    expect(await run(["install", "./vendor/tea", "--as", "chai", "-y"])).toMatchObject({ code: 0 });
    const skillsIn = (folder) => JSON.parse(readFileSync(join(folder, LOCK), "utf8")).skills;
    expect(skillsIn(project)).toMatchObject(skillsIn(join(SAMPLES, "project")));
  });

  it("tell an older install from a local edit, by its receipt", async () => {
    const user = await laptop();
    await pullNewerTea(user);
    expect(await user.run(["restore", "-y"])).toMatchObject({ code: 0 });
    expect(readFileSync(join(user.project, "skills/tea/SKILL.md"), "utf8")).toContain("Steep it.");
  });
});

const STORES = [
  {
    path: `project/${LOCK}`,
    codes: { newer: "lock-too-new", damaged: "lock-invalid" },
    refuse: [["verify"], ["restore", "-y"], ["uninstall", "tea", "-y"], ["install", "./vendor/tea", "--as", "b", "-y"]],
  },
  {
    path: "home/.skillyard/reviews.json",
    codes: { newer: "review-store-newer", damaged: "review-store-unreadable" },
    refuse: [
      ["run", "tea"],
      ["review", "reject", "tea", "--reason", "No"],
    ],
  },
  {
    path: "home/.skillyard/trust.json",
    codes: { newer: "trust-store-newer", damaged: "trust-store-unreadable" },
    refuse: [
      ["trust", "-y"],
      ["trust", "--revoke"],
    ],
    warns: true,
  },
  {
    path: "home/.skillyard/team/index.json",
    codes: { newer: "synced-newer", damaged: "synced-unreadable" },
    refuse: [["sync"]],
    warns: true,
  },
  {
    path: "home/.skillyard/login.json",
    codes: { newer: "login-newer", damaged: "login-unreadable" },
    refuse: [["sync"], ["logout"], ["login", "URL", "--token", "syt_other"]],
  },
];

describe.each([
  ["newer", (text) => text.replace('"version": 1', '"version": 99'), /^Upgrade Skillyard/],
  ["damaged", (text) => text.slice(0, text.length / 2), /\w/],
])("a %s file is refused with a fix, and left as it is", (fault, spoil, fix) => {
  it.each(STORES)("$path", async ({ path, codes, refuse, warns }) => {
    const { url, requests } = await serve();
    const { root, run, json } = sampleMachine(url);
    const file = join(root, path);
    const text = spoil(readFileSync(file, "utf8"));
    writeFileSync(file, text);
    const problem = { code: codes[fault], fix: expect.stringMatching(fix) };

    for (const args of refuse) {
      const { code, stdout } = await run(["--json", ...args.map((arg) => (arg === "URL" ? url : arg))]);
      expect({ args, ...JSON.parse(stdout) }).toMatchObject({ args, error: problem });
      expect(code).not.toBe(0);
    }
    const { skills, diagnostics } = await json(["list"]);
    expect(skills).toContainEqual(expect.objectContaining({ name: "mocha" }));
    if (warns) expect(diagnostics).toContainEqual(expect.objectContaining(problem));
    expect([readFileSync(file, "utf8"), requests]).toEqual([text, []]);
  });
});

describe("a file in a shape that is not known", () => {
  const UNKNOWN = '{"version": 2}';

  it("is no receipt, so the installed files are kept as edits", async () => {
    const user = await laptop();
    await pullNewerTea(user);
    replaceIn(user.receipt("tea"), "{", '{"version":2,');
    const newer = readFileSync(user.receipt("tea"), "utf8");
    const { code, stdout, stderr } = await user.run(["restore", "-y"]);
    expect([code, stdout + stderr]).toEqual([1, expect.stringContaining("--force")]);
    expect(readFileSync(join(user.project, "skills/tea/SKILL.md"), "utf8")).not.toContain("Steep it.");
    expect(readFileSync(user.receipt("tea"), "utf8")).toBe(newer);
  });

  it("is no kept content, which costs the diff and not the approval", async () => {
    const { project, state, run, json } = await laptop();
    const { digest } = await json(["review", "show", "tea"]);
    writeFileSync(state(`approved/${digest.replace(":", "-")}.json`), UNKNOWN);
    expect(await run(["run", "tea"])).toMatchObject({ code: 0 });
    replaceIn(join(project, "skills/tea/SKILL.md"), "Brew", "Boil");
    const report = await json(["review", "show", "tea"]);
    expect([report.state, report.changes?.diff]).toEqual(["draft", undefined]);
  });
});

describe("the sample of a publisher store", () => {
  it("keeps its publishers, and verifies what one of them signed", async () => {
    const { home, json } = machine({ "home/.skillyard/": "" });
    const sample = join(SAMPLES, "../publishers-1");
    cpSync(join(sample, "publishers.json"), join(home, ".skillyard/publishers.json"));
    expect((await json(["publishers", "list"])).publishers).toMatchObject([
      { name: "acme", acceptFindings: true, keys: [{ subject: "O=Acme, CN=Acme Root" }] },
      { name: "ana", acceptFindings: false, keys: [{ kind: "key" }] },
    ]);
    expect((await json(["info", "tea", "--skills-dir", sample])).signature).toEqual({
      state: "verified",
      publisher: "ana",
    });

    replaceIn(join(home, ".skillyard/publishers.json"), '"version": 1', '"version": 2');
    expect((await json(["publishers", "remove", "ana"])).error.code).toBe("publisher-store-newer");
  });

  it("keeps its connections and its usage log, and takes back only its own switch", async () => {
    const { root, home, json, run } = machine();
    cpSync(join(SAMPLES, "../agents-1"), root, { recursive: true });
    const [list, settings] = [join(home, ".skillyard/connections.json"), join(home, ".gemini/settings.json")];
    for (const file of [list, settings]) writeFileSync(file, readFileSync(file, "utf8").replaceAll("/srv", root));
    expect((await json(["stats"])).skills.find(({ name }) => name === "grill")).toMatchObject({ refused: 1 });
    await run(["connect", "gemini", "-g", "--remove"]);
    expect(JSON.parse(readFileSync(settings, "utf8"))).toEqual({ skills: { disabled: ["mine"] } });

    replaceIn(list, '"version": 1', '"version": 2');
    expect((await json(["connect", "gemini"])).error.code).toBe("list-of-connections-newer");
  });
});

describe("the samples of terms in version 2", () => {
  it("keep the team's permissions and the narrower ones of an approval here", async () => {
    const { home, json } = machine();
    cpSync(join(SAMPLES, "../terms-2"), join(home, ".skillyard"), { recursive: true });
    expect(await json(["review", "show", "tea"])).toMatchObject({
      tier: "team",
      state: "approved",
      permissions: { write: ["~/out"], network: ["a.tea.example"] },
    });
  });
});

describe("the sample of a lock in version 2", () => {
  it("restores its skill with the patch", async () => {
    const { project, run } = machine();
    cpSync(join(SAMPLES, "../lock-2"), project, { recursive: true });
    expect([(await run(["restore"])).code, (await run(["verify"])).code]).toEqual([0, 0]);
    expect(readFileSync(join(project, ".agents/skills/tea/SKILL.md"), "utf8")).toContain("Steep for five minutes.");
  });
});

describe("the samples of accepted findings", () => {
  it("restore unasked, and keep the publisher, the choice, and the acceptance through an edit", async () => {
    const { root, home, project, run, json } = machine();
    cpSync(join(SAMPLES, "../accepted-1"), root, { recursive: true });
    cpSync(join(SAMPLES, "../publishers-1/tea"), join(project, "vendor/tea"), { recursive: true });
    const before = readFileSync(join(project, LOCK), "utf8");
    expect(await run(["restore"])).toMatchObject({ code: 0 });
    expect(JSON.parse(readFileSync(join(project, LOCK), "utf8"))).toEqual(JSON.parse(before));

    appendFileSync(join(project, ".agents/skills/grill/SKILL.md"), "\nServe hot.\n");
    expect(byName((await json(["list"])).skills, (skill) => skill)).toMatchObject({
      grill: { status: "whitelisted" },
      tea: { use: { codex: "off" } },
    });

    rmSync(join(home, ".skillyard/skillyard.json"));
    await run(["trust", "-y"]);
    expect(await json(["info", "grill"])).toMatchObject({ status: "whitelisted" });
  });
});

describe("the sample of what was published", () => {
  it("keeps the version and the folder", async () => {
    const stateDir = join(SAMPLES, "../published-1");
    const [source] = await readSources(stateDir);
    expect(source?.dir).toBe("/srv/project/tea");
    expect(await readBase(stateDir, source.id)).toMatchObject({
      version: 1,
      digest: expect.stringMatching(/^v1:0b8e/),
    });
  });
});

describe("the samples of a machine's own records", () => {
  it("keep the conversation, the receipt and what was published, and the run log goes on in their form", async () => {
    const { root, home, project, run } = machine();
    cpSync(join(SAMPLES, "../records-1"), root, { recursive: true });
    const stateDir = join(home, ".skillyard");
    const receipts = ["/srv/project", project].map((each) => join(stateDir, receiptOf(join(each, ".agents"), "tea")));
    const [lock, main] = [join(project, LOCK), join(project, "vendor/tea/SKILL.md")];
    cpSync(join(project, "vendor/tea"), join(project, ".agents/skills/tea"), { recursive: true });
    renameSync(...receipts);

    const hook = async (session_id) => {
      const input = JSON.stringify({ session_id, prompt: "brew oolong tea in a gaiwan" });
      return (await run(["hook", "claude-code"], { input })).stdout.includes("Steep it.");
    };
    expect([await hook("a"), await hook("b")]).toEqual([false, true]);

    await run(["review", "approve", "tea", "-y", "--unconfined"]);
    await run(["run", "tea"]);
    const [before, after] = readFileSync(join(stateDir, "runs.jsonl"), "utf8")
      .split("\n", 2)
      .map((line) => JSON.parse(line));
    expect([after.version, Object.keys(after)]).toEqual([1, Object.keys(before)]);

    const teammate = machine();
    appendFileSync(main, "Twice.\n");
    cpSync(join(project, "vendor"), join(teammate.project, "vendor"), { recursive: true });
    await teammate.run(["install", "./vendor/tea"]);
    cpSync(join(teammate.project, LOCK), lock);
    expect(await run(["restore"])).toMatchObject({ code: 0, stdout: expect.stringContaining("Updated tea") });
    expect(JSON.parse(readFileSync(receipts[1], "utf8")).version).toBe(1);

    const [source] = await readSources(stateDir);
    expect(await readBase(stateDir, source.id)).toMatchObject({
      version: 1,
      source: { dir: "/srv/project/vendor/tea" },
    });
    replaceIn(join(stateDir, "published", readdirSync(join(stateDir, "published"))[0]), '"format":1', '"format":2');
    expect(await readBase(stateDir, source.id)).toBeUndefined();
  });
});

describe("the sample of an install that was killed", () => {
  it("is left alone in a newer version, and else finished", async () => {
    const { project, json } = machine();
    cpSync(join(SAMPLES, "../journal-1"), project, { recursive: true });
    const work = join(project, ".agents/.skillyard-staging-skills/change-NYegYa");
    const [journal, { ino, mtimeNs }] = [join(work, "journal.json"), statSync(join(work, "stamp"), { bigint: true })];
    replaceIn(journal, "11830498:1798696739658416127", `${ino}:${mtimeNs}`);
    replaceIn(journal, "/srv/project", project);

    replaceIn(journal, '"version":1', '"version":2');
    expect((await json(["list"])).diagnostics).toMatchObject([{ code: "foreign-journal" }]);
    replaceIn(journal, '"version":2', '"version":1');
    expect(await json(["verify"])).toMatchObject({ skills: [{ name: "tea", state: "ok" }], unlocked: [] });
    expect(readdirSync(project).sort()).toEqual([".agents", ".git", LOCK]);
  });
});

describe("the sample of a lock that names a submodule", () => {
  it("verifies only while the submodule is allowed too", async () => {
    const { project, json } = machine();
    cpSync(join(SAMPLES, "../via-1"), project, { recursive: true });
    const stateWith = async (...allowSources) => {
      writeFileSync(join(project, "skillyard.json"), JSON.stringify({ skills: { install: { allowSources } } }));
      return (await json(["verify"])).skills[0].state;
    };
    expect([await stateWith("./vendor"), await stateWith("./vendor/teas")]).toEqual(["ok", "not-allowed"]);
  });
});
