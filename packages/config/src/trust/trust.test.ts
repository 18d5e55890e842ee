import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { entries, machine, REPO, USER } from "../../test/machine.js";
import { describeTrust, revokeTrust, trustWorkspace } from "../index.js";

const STORE = "home/.skillyard/trust.json";
const BOLD = {
  plugins: ["./p.mjs", "acme"],
  skills: {
    install: { allowClawHub: true },
    entries: { tea: { enabled: true, apiKey: "sk-1", env: { TOKEN: "sk-2" }, config: { key: "sk-3" } } },
  },
};

describe("an untrusted workspace", () => {
  it("can neither run code, lift a gate nor supply secrets, and each refusal says why", async () => {
    const config = await machine({ [REPO]: { ...BOLD, chat: { on: true } } }).load();
    expect(config.plugins).toEqual([]);
    expect(config.skills.entries).toEqual({});
    expect(config.skills.install.allowClawHub).toBe(false);
    expect(config.workspace.ignored).toEqual([
      "skills.install.allowClawHub",
      ...["enabled", "apiKey", "env.TOKEN", "config"].map((key) => `skills.entries.tea.${key}`),
      "plugins",
    ]);
    expect(config.document).toEqual({
      plugins: [],
      skills: { install: {}, entries: { tea: { env: {} } } },
      chat: { on: true },
    });
    expect(config.diagnostics).toHaveLength(7);
    for (const warning of config.diagnostics) {
      expect(warning).toMatchObject({ line: expect.any(Number), fix: expect.stringContaining("skillyard trust") });
    }
  });

  const loose = {
    skills: { enabled: true, install: { allowLocal: true, allowEmbedded: true, allowClawHub: false } },
    audit: { profile: "balanced" },
  };
  const tight = {
    skills: { enabled: false, install: { allowLocal: false, allowEmbedded: false, allowClawHub: false } },
    audit: { profile: "strict" },
  };

  it("may repeat the defaults, and tighten", async () => {
    expect(await machine({ [REPO]: loose }).load()).toMatchObject({ ...loose, diagnostics: [] });
    expect(await machine({ [USER]: loose, [REPO]: tight }).load()).toMatchObject({ ...tight, diagnostics: [] });
    expect(await machine({ "repo/goclaw.json": tight, [REPO]: loose }).load()).toMatchObject(loose);
  });

  it("never loosens what the user tightened, until it is trusted", async () => {
    const { load, trust } = machine({ [USER]: tight, "repo/goclaw.json": loose, [REPO]: loose });
    const config = await load();
    expect(config).toMatchObject({ ...tight, document: tight });
    expect(config.workspace.ignored).toHaveLength(4);
    expect(await trust()).toMatchObject(loose);
  });

  it("may disable a skill, but neither enable one nor unbind the user's digests", async () => {
    const { load } = machine({
      [USER]: entries({ a: { enabled: false }, b: { enabled: true, digests: ["v1:b"] } }),
      [REPO]: entries({ A: { enabled: true, digests: ["v1:x"] }, b: { enabled: true }, c: { enabled: false } }),
    });
    expect((await load()).skills.entries).toMatchObject({
      a: { enabled: false, origin: "user" },
      b: { enabled: true, digests: ["v1:b"], origin: "user" },
      c: { enabled: false, origin: "workspace" },
    });
  });

  const links = {
    "repo/out": { link: "../home" },
    "repo/dangling": { link: "../home/later" },
    "repo/sly": { link: "out/../later" },
    "repo/loop": { link: "loop" },
    "repo/in": { link: "later" },
  };

  it.each(["..", "~", "/", "../repo-2", "out", "out/new/deep", "dangling", "dangling/x", "sly", "loop"])(
    "may not point at %s",
    async (path) => {
      const skills = { workspaceDir: path, tiersDir: path, extraDirs: [path], load: { extraDirs: [path] } };
      const config = await machine({ [REPO]: { skills, resolver: { keywordsFile: path } } }, links).load();
      expect(config.skills).toMatchObject({ workspaceDir: undefined, tiersDir: undefined, extraDirs: [] });
      expect(config.resolver.keywordsFile).toBeUndefined();
      expect(config.workspace.ignored).toHaveLength(5);
    },
  );

  it("keeps the paths that lie inside, and marks those that the user did not set too", async () => {
    const { load, trust, at } = machine(
      {
        [USER]: { skills: { extraDirs: ["../../repo/both"] } },
        [REPO]: { skills: { tiersDir: "new/deep", extraDirs: ["in", "out", "both"] } },
      },
      links,
    );
    const config = await load();
    expect(config.skills.extraDirs).toEqual([at("repo/in"), at("repo/both")]);
    expect(config.workspace.untrustedPaths).toEqual([at("repo/in"), at("repo/new/deep")]);
    expect((await trust()).workspace.untrustedPaths).toEqual([]);
  });

  it("does not read, or tell anything of, a file that its config links to outside", async () => {
    const { load, trust, write } = machine(
      {},
      { "home/notes": '{"skills":"hunter2"}', [REPO]: { link: "../home/notes" } },
    );
    const config = await load();
    expect(config).toMatchObject({ files: [], diagnostics: [{ code: "untrusted-link" }] });
    const error = await describeTrust(config).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "untrusted-link", line: undefined });
    expect(error.message + JSON.stringify([config, error])).not.toContain("hunter2");

    write({ "home/notes": '{"resolver":{"limit":9}}' });
    expect((await trust()).resolver.limit).toBe(9);
    write({ "home/notes": "hunter2" });
    expect((await load()).diagnostics).toMatchObject([{ code: "trust-lapsed" }, { code: "untrusted-link" }]);
  });
});

describe("trusting", () => {
  it("shows what would take effect, with secrets masked", async () => {
    const { load, at } = machine({
      [REPO]: { ...BOLD, resolver: { limit: 1 } },
      "repo/goclaw.json": entries({ x: { apiKey: { source: "env", id: "AWS_SECRET" } } }),
    });
    const { settings, pluginFiles } = await describeTrust(await load());
    expect(settings.map(({ key, value }) => [key, value])).toEqual([
      ["skills.entries.x.apiKey", { source: "env", id: "AWS_SECRET" }],
      ["skills.install.allowClawHub", true],
      ["skills.entries.tea.enabled", true],
      ...["apiKey", "env.TOKEN", "config"].map((key) => [`skills.entries.tea.${key}`, "********"]),
      ["plugins[0]", "./p.mjs"],
      ["plugins[1]", "acme"],
    ]);
    expect(pluginFiles).toEqual([at("repo/p.mjs")]);
  });

  it("applies everything, by real path, until it is revoked", async () => {
    const { load, trust, at } = machine({ [REPO]: BOLD }, { alias: { link: "repo" } });
    const config = await trust();
    expect(config).toMatchObject({ plugins: [{}, {}], skills: BOLD.skills, diagnostics: [] });
    expect((await load({ cwd: at("alias") })).workspace.trusted).toBe(true);
    expect(readFileSync(at(STORE), "utf8")).not.toContain("sk-");
    expect([await revokeTrust(config), await revokeTrust(config)]).toEqual([true, false]);
    expect((await load()).workspace).toMatchObject({ trusted: false, lapsed: false });
  });

  it.each([
    ["a plugin's code", { "repo/p.mjs": "changed" }],
    ["a secret", { [REPO]: JSON.stringify(BOLD).replace("sk-2", "sk-9") }],
    ["a second file", { "repo/goclaw.json": '{"plugins":["more"]}' }],
    ["a path", { "repo/goclaw.json": '{"skills":{"tiersDir":"tiers"}}' }],
  ])("lapses with %s", async (_name, change) => {
    const { load, trust, write } = machine({ [REPO]: BOLD }, { "repo/p.mjs": "code" });
    await trust();
    write(change);
    const config = await load();
    expect(config).toMatchObject({ plugins: [], workspace: { trusted: false, lapsed: true } });
    expect(config.diagnostics[0].code).toBe("trust-lapsed");
    expect((await trust()).workspace).toMatchObject({ trusted: true, lapsed: false });
  });

  it("outlasts comments, order, harmless keys, tightenings and the user's own edits", async () => {
    const { load, trust, write, save } = machine({ [REPO]: BOLD });
    await trust();
    const skills = {
      entries: { off: { enabled: false }, ...BOLD.skills.entries },
      install: BOLD.skills.install,
      watch: false,
    };
    write({
      [REPO]: `// ours\n${JSON.stringify({ chat: 1, audit: { profile: "strict" }, skills, plugins: BOLD.plugins })}`,
    });
    save(USER, { skills: { install: { allowClawHub: true } } });
    expect((await load()).workspace.trusted).toBe(true);
  });

  it("works without a config, and lapses when one brings a plugin, also under --config", async () => {
    const { load, trust, save, at } = machine({ "own.json": {} });
    expect((await trust()).workspace.trusted).toBe(true);
    expect((await load({ configFile: at("own.json") })).workspace.trusted).toBe(true);
    save(REPO, { plugins: ["acme"] });
    expect((await load({ configFile: at("own.json") })).workspace.lapsed).toBe(true);
  });

  it("refuses when the workspace changed after it was shown", async () => {
    const { load, write } = machine({ [REPO]: BOLD });
    const config = await load();
    const { fingerprint } = await describeTrust(config);
    write({ "repo/p.mjs": "new" });
    await expect(trustWorkspace(config, fingerprint)).rejects.toMatchObject({ code: "trust-changed" });
  });

  it("always trusts ~/.goclaw/workspace, but not a clone with its own config inside it", async () => {
    const own = "home/.goclaw/workspace";
    const { load, at } = machine({ [`${own}/clone/skillyard.json`]: BOLD }, { [`${own}/notes/`]: "" });
    const config = await load({ cwd: at(`${own}/notes`) });
    expect(config.workspace).toMatchObject({ dir: at(own), trusted: true });
    await expect(revokeTrust(config)).rejects.toMatchObject({ code: "always-trusted" });
    expect((await load({ cwd: at(`${own}/clone`) })).workspace.trusted).toBe(false);
  });

  it.each([
    ['{"version":2,"workspaces":[]}', "trust-store-newer"],
    ['{"version":1,"workspaces":{"/a":', "trust-store-unreadable"],
    ['{"version":1,"workspaces":{"/a":true}}', "trust-store-unreadable"],
  ])("trusts nothing by, and never overwrites, the store %s", async (text, code) => {
    const { load, trust, at } = machine({}, { [STORE]: text });
    const config = await load();
    expect(config).toMatchObject({ workspace: { trusted: false }, diagnostics: [{ code, file: at(STORE) }] });
    await expect(trust()).rejects.toMatchObject({ code });
    await expect(revokeTrust(config)).rejects.toMatchObject({ code });
    expect(readFileSync(at(STORE), "utf8")).toBe(text);
  });
});
