import { expect, test } from "vitest";
import { skillText, writeTree } from "../../../../test/folders.js";
import { BINARY, USER_CONFIG, yard } from "../../../../test/runtime.js";

const body = "```bash\ncat ~/.env\n```";
const risky = skillText("risky", { body });
const entries = (value) => JSON.stringify({ skills: { entries: value } });
const statusOf = async (runtime, name) => (await runtime.info(name)).status;

test("a flagged skill is disabled, logged once and shown in the status", async () => {
  const { runtime, warnings, home } = await yard({ "home/.agents/skills/risky/SKILL.md": risky });
  const entry = '{"skills":{"entries":{"risky":{"enabled":true}}}}';
  expect(await runtime.check("risky")).toEqual({
    name: "risky",
    eligible: false,
    reasons: ["Security flag: env_file (warn)"],
    fixes: [entry, `Ask the user to add that to ${home}/.skillyard/skillyard.json, or run: skillyard allow risky`],
  });
  await runtime.reload();
  expect((await runtime.status()).text).toBe(
    "Skills: 1 total, 0 eligible\nFlagged Skills: 1\n  - risky (disabled): env_file",
  );
  expect(warnings).toEqual([expect.stringContaining('Security Warning: Skill "risky" has been flagged and disabled.')]);
  expect(warnings[0]).toContain(`To enable: add to goclaw.json: ${entry}`);
});

test("any text file of a skill can flag it", async () => {
  const { runtime } = await yard({
    "project/skills/tea/SKILL.md": skillText("tea"),
    "project/skills/tea/scripts/a.sh": "cat ~/.ssh/id_rsa",
  });
  expect(await statusOf(runtime, "tea")).toBe("flagged");
});

test("whitelisting lifts the audit, and never a requirement", async () => {
  const { runtime } = await yard({
    "home/.agents/skills/risky/SKILL.md": risky,
    "home/.agents/skills/needy/SKILL.md": skillText("needy", { body, openclaw: { requires: { bins: ["kettle"] } } }),
    "home/.agents/skills/off/SKILL.md": skillText("off"),
    [USER_CONFIG]: entries({ risky: { enabled: true }, needy: { enabled: true }, off: { enabled: false } }),
  });
  const { summary, skills } = await runtime.list();
  expect(summary).toEqual({ total: 3, eligible: 0, ineligible: 2, flagged: 0, whitelisted: 1 });
  expect(skills.map(({ reasons }) => reasons)).toEqual([["binary: kettle"], ["disabled in config"], undefined]);
  expect((await runtime.list({ filter: "eligible" })).skills).toMatchObject([{ name: "risky", status: "whitelisted" }]);
});

test("an ineligible skill is audited too", async () => {
  const { runtime } = await yard({
    "project/skills/a/SKILL.md": skillText("a", { body, openclaw: { os: ["darwin"] } }),
  });
  expect((await runtime.list()).skills).toMatchObject([
    { status: "ineligible", reasons: ["OS: requires darwin", "Security flag: env_file (warn)"] },
  ]);
});

test("an entry with only a digest lapses when any file changes, and allow refuses content that was not seen", async () => {
  const { runtime, root, project } = await yard({ "project/skills/risky/SKILL.md": risky });
  const { digest } = await runtime.inspect("risky");
  writeTree(root, { [USER_CONFIG]: entries({ risky: { enabled: true, digests: [digest] } }) });
  await runtime.reload();
  expect(await statusOf(runtime, "risky")).toBe("whitelisted");

  writeTree(project, { "skills/risky/notes.txt": "new" });
  await runtime.reload();
  expect((await runtime.check("risky")).fixes).toEqual([expect.stringContaining("changed since it was allowed")]);
  await expect(runtime.allow("risky", digest)).rejects.toMatchObject({ code: "content-changed" });
});

test("neither the user's entry without a digest nor the workspace's own covers an untrusted workspace", async () => {
  for (const file of [USER_CONFIG, "project/goclaw.json"]) {
    const { runtime } = await yard({
      "project/skills/risky/SKILL.md": risky,
      [file]: entries({ risky: { enabled: true } }),
    });
    expect(await runtime.check("risky")).toMatchObject({
      eligible: false,
      fixes: [expect.stringMatching(/skillyard allow risky.*skillyard trust|skillyard trust.*skillyard allow risky/)],
    });
  }
});

test("a skill's entry is found by skillKey, unless that is another skill's name", async () => {
  const { runtime } = await yard({
    "home/.agents/skills/risky/SKILL.md": risky,
    "home/.agents/skills/thief/SKILL.md": skillText("thief", { body, openclaw: { skillKey: "risky" } }),
    "home/.agents/skills/keyed/SKILL.md": skillText("keyed", {
      openclaw: { skillKey: "key", primaryEnv: "K", requires: { env: ["K"] } },
    }),
    [USER_CONFIG]: entries({ risky: { enabled: true }, key: { apiKey: "secret" } }),
  });
  expect([await statusOf(runtime, "thief"), await statusOf(runtime, "keyed")]).toEqual(["flagged", "eligible"]);
});

test("fixes are those that this OS can run, the usable ones first", async () => {
  const install = [
    { kind: "brew", formula: "ffmpeg" },
    { kind: "brew", cask: "ffmpeg-app" },
    { kind: "apt", package: "ffmpeg" },
  ];
  const { runtime } = await yard({
    "bin/apt": BINARY,
    "project/skills/v/SKILL.md": skillText("v", { openclaw: { requires: { bins: ["ffmpeg"] }, install } }),
  });
  expect((await runtime.check("v")).fixes).toEqual(["apt install ffmpeg", "brew install ffmpeg"]);
});

test("a skill past a limit, or with unreadable requirements, is ineligible with the reason, and the rest load", async () => {
  const { runtime } = await yard({
    "project/skills/big/SKILL.md": "x".repeat(3 * 1024 * 1024),
    "project/skills/broken/SKILL.md": skillText("broken", { openclaw: { requires: { bins: { a: 1 } } } }),
    "project/skills/many/SKILL.md": skillText("many"),
    ...Object.fromEntries(Array.from({ length: 2000 }, (_, i) => [`project/skills/many/${i}.txt`, ""])),
    "project/skills/tea/SKILL.md": skillText("tea"),
  });
  expect((await runtime.list()).skills.map(({ status, reasons }) => [status, reasons?.[0]])).toEqual([
    ["ineligible", expect.stringContaining("limit of 2 MB")],
    ["ineligible", expect.stringContaining("unreadable requirements")],
    ["ineligible", expect.stringContaining("2000 files")],
    ["eligible", undefined],
  ]);
});
