import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { readSkillContent, sha256 } from "@skillyard/core";
import { createHost } from "@skillyard/eligibility";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { tempFolder } from "../../../test/folders.js";
import { serve as serveRoutes } from "../../../test/loopback.js";
import { needs } from "../../../test/needs.js";
import { tarballOf } from "../../../test/tar.js";
import { planInstalls, runPlans } from "./index.js";

const program = (body) => ({ text: `#!/bin/sh\n${body}\n`, mode: 0o755 });
const output = (command, ...args) => execFileSync(command, args, { encoding: "utf8" }).trim();
const has = (command, ...args) => spawnSync(command, args).status === 0;

/** `skill/` holds the skill's files, and `bin/` comes first on PATH. */
function site(tree = {}, variables = (_root) => ({})) {
  const root = tempFolder({ "home/": "", "bin/": "", "skill/SKILL.md": "Tea.", ...tree });
  const home = join(root, "home");
  const env = { HOME: home, PATH: `${root}/bin:${process.env.PATH}`, ...variables(root) };
  const freshHost = () => createHost({ env, home, platform: "linux" });
  const toolsDir = join(root, "tools/tea");
  async function run(specs, options = {}) {
    const full = [specs].flat().map((spec) => ({ id: "it", bins: ["yard-tea"], os: [], ...spec }));
    const { files } = await readSkillContent(join(root, "skill"));
    const plans = planInstalls(full, { host: freshHost() });
    return runPlans(plans, { freshHost, toolsDir, files, approve: () => true, ...options });
  }
  return { root, home, toolsDir, run };
}

describe("real installers, offline", { timeout: 180_000 }, () => {
  test("go installs outside PATH, the result says where, and the script finds it", async (context) => {
    needs(context, "Go", has("go", "version"));
    const { home, run } = site(
      {
        "home/.config/go/telemetry/mode": "off",
        "skill/go.mod": "module example.com/yard-tea\n\ngo 1.18\n",
        "skill/main.go": 'package main\n\nfunc main() { println("brewed") }\n',
      },
      () => ({ GOPROXY: "off", GOTOOLCHAIN: "local", GOCACHE: output("go", "env", "GOCACHE") }),
    );
    const folder = join(home, "go/bin");
    expect(await run({ kind: "go", module: ".", script: "yard-tea 2> ~/said" })).toMatchObject([
      {
        outcome: "installed",
        offPath: [{ binary: "yard-tea", folder }],
        notes: [expect.stringContaining(`"$PATH":${folder}`)],
      },
      { part: "script", outcome: "installed" },
    ]);
    expect(readFileSync(join(home, "said"), "utf8")).toBe("brewed\n");
  });

  test.for(["npm", "pnpm", "yarn", "bun"])(
    "%s runs no script of a package, and a second run skips",
    async (kind, context) => {
      const { stdout } = spawnSync(kind, ["--version"], { cwd: tempFolder(), encoding: "utf8" });
      needs(context, kind === "yarn" ? "Yarn 1" : kind, (kind === "yarn" ? /^1\./ : /^\d/).test(stdout ?? ""));
      const scripts = Object.fromEntries(
        ["preinstall", "install", "postinstall"].map((name) => [name, 'touch "$MARK"']),
      );
      const manifest = { name: "yard-tea", version: "1.0.0", bin: { "yard-tea": "tea.sh" }, scripts };
      const tarball = tarballOf({
        "package/package.json": JSON.stringify(manifest),
        "package/tea.sh": program("echo brewed"),
      });
      const { url, routes } = await serveRoutes({ "/tea.tgz": tarball });
      const dist = { tarball: `${url}/tea.tgz`, shasum: createHash("sha1").update(tarball).digest("hex") };
      const versions = { "1.0.0": { ...manifest, dist } };
      routes["/yard-tea"] = JSON.stringify({ name: "yard-tea", "dist-tags": { latest: "1.0.0" }, versions });
      const { root, run } = site(
        {
          "home/.npmrc": `registry=${url}\naudit=false\nupdate-notifier=false\nignore-scripts=false\n`,
          "home/.yarnrc": `registry "${url}"\ndisable-self-update-check true\nignore-scripts false\n`,
        },
        (prefix) => ({
          MARK: join(prefix, "ran"),
          PREFIX: prefix,
          npm_config_prefix: prefix,
          PNPM_HOME: join(prefix, "bin"),
          BUN_INSTALL: prefix,
        }),
      );
      expect(await run({ kind, package: "yard-tea" })).toMatchObject([{ outcome: "installed", notes: [] }]);
      expect([output(join(root, "bin/yard-tea")), existsSync(join(root, "ran"))]).toEqual(["brewed", false]);
      expect(await run({ kind, package: "yard-tea" })).toMatchObject([{ outcome: "skipped" }]);
    },
  );

  test("pip builds no package, and says how to go on", async (context) => {
    needs(context, "pip", has("pip3", "--version"));
    const { root, run } = site({}, (folder) => ({
      PIP_NO_INDEX: "1",
      PIP_FIND_LINKS: folder,
      PIP_CONFIG_FILE: "/dev/null",
    }));
    const setup = `open(${JSON.stringify(join(root, "ran"))}, "w")\n`;
    writeFileSync(join(root, "yard-tea-1.tar.gz"), tarballOf({ "yard-tea-1/setup.py": setup }));
    const [{ error }] = await run({ kind: "pip", package: "yard-tea" });
    expect([error.fix, existsSync(join(root, "ran"))]).toEqual([
      expect.stringContaining("without --only-binary"),
      false,
    ]);
  });

  test("pip installs a wheel", async (context) => {
    needs(context, "pip", has("pip3", "--version"));
    const { root, run } = site(
      {
        "wheel/yard_tea.py": 'def main():\n    print("brewed")\n',
        "wheel/yard_tea-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: yard-tea\nVersion: 1\n",
        "wheel/yard_tea-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "wheel/yard_tea-1.dist-info/entry_points.txt": "[console_scripts]\nyard-tea = yard_tea:main\n",
        "wheel/yard_tea-1.dist-info/RECORD": "",
      },
      (folder) => ({
        PIP_PREFIX: join(folder, "prefix"),
        PIP_NO_INDEX: "1",
        PIP_FIND_LINKS: folder,
        PIP_CONFIG_FILE: "/dev/null",
      }),
    );
    const zip = ["-m", "zipfile", "-c", "../yard_tea-1-py3-none-any.whl", "yard_tea.py", "yard_tea-1.dist-info"];
    execFileSync("python3", zip, { cwd: join(root, "wheel") });
    const [step] = await run({ kind: "pip", package: "yard-tea" });
    expect(step).toMatchObject({
      outcome: "installed",
      offPath: [{ folder: expect.stringContaining(`${root}/prefix`) }],
    });
  });
});

describe("commands", () => {
  const brew = { kind: "brew", formula: "tea" };
  const installing = program('[ "$1" = install ] && echo "$@" > ~/args && cp "$0" "$(dirname "$0")/yard-tea"');

  test("a failure keeps the output, runs no script, and the next plan still runs", async () => {
    const { run } = site({ "bin/brew": program("echo no such formula >&2; exit 3"), "bin/cargo": installing });
    expect(
      await run([
        { ...brew, script: "true" },
        { kind: "cargo", package: "tea" },
      ]),
    ).toMatchObject([
      { outcome: "failed", error: { message: "brew exited with code 3.\nno such formula" } },
      { kind: "cargo", outcome: "installed" },
    ]);
  });

  test("success without the binary is a failure", async () => {
    const [step] = await site({ "bin/brew": program("") }).run(brew);
    expect(step).toMatchObject({ outcome: "failed", error: { code: "binary-not-installed" } });
  });

  test("a command is stopped at its time limit, and an abort ends the run", async () => {
    const { run } = site({ "bin/brew": program("echo started; exec sleep 60") });
    expect((await run(brew, { timeoutMs: 200 }))[0].error.message).toContain("time limit of 0.2 s");
    const controller = new AbortController();
    const steps = await run([brew, brew], { signal: controller.signal, onOutput: () => controller.abort() });
    expect(steps).toMatchObject([{ error: { code: "aborted" } }]);
  });

  test("the plan and the script each need consent", async () => {
    const { home, run } = site({ "bin/brew": installing });
    const outcomes = async (approve) =>
      (await run({ ...brew, script: "touch ~/ran" }, { approve })).map((step) => step.outcome);
    expect(await outcomes(({ part }) => part === "script")).toEqual(["manual", "manual"]);
    expect(readdirSync(home)).toEqual([]);
    expect(await outcomes(({ part }) => part === "plan")).toEqual(["installed", "manual"]);
    expect(readdirSync(home)).toEqual(["args"]);
  });

  test("apt is left to root, and then asks nothing", async () => {
    const { home, run } = site({ "bin/apt": installing });
    const getuid = vi.spyOn(process, "getuid").mockReturnValue(1000);
    onTestFinished(() => getuid.mockRestore());
    const apt = { kind: "apt", package: "tea" };
    expect(await run(apt)).toMatchObject([{ outcome: "manual", notes: ["It needs root. Run: sudo apt install tea"] }]);
    getuid.mockReturnValue(0);
    expect(await run(apt)).toMatchObject([{ outcome: "installed", command: "apt install tea" }]);
    expect(readFileSync(join(home, "args"), "utf8")).toBe("install tea -y --no-remove\n");
  });
});

describe("downloads", () => {
  const script = "#!/bin/sh\necho brewed\n";
  async function serve(name, bytes) {
    const server = createServer((_, response) => response.end(bytes)).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    return { kind: "download", url: `http://127.0.0.1:${server.address().port}/${name}`, sha256: sha256(bytes) };
  }
  const archive = (tree) => serve("tea.tar.gz", tarballOf(tree));

  test("a lone file becomes the binary, and is fetched again only when it has gone", async () => {
    const { toolsDir, run } = site();
    const spec = await serve("tea-linux-amd64", script);
    expect(await run(spec)).toMatchObject([{ outcome: "installed", offPath: [{ folder: toolsDir }] }]);
    expect(output(join(toolsDir, "yard-tea"))).toBe("brewed");
    expect(await run(spec)).toMatchObject([{ outcome: "skipped", offPath: [{ folder: toolsDir }] }]);
    rmSync(join(toolsDir, "yard-tea"));
    expect(await run(spec)).toMatchObject([{ outcome: "installed" }]);
  });

  test("archives are stripped and merged, and their binaries made executable", async () => {
    const { toolsDir, run } = site();
    const first = await archive({ "tea-1/bin/yard-tea": script });
    const second = await archive({ "tea-1/bin/leaves": "green" });
    await run([first, { ...second, bins: [] }].map((spec) => ({ ...spec, stripComponents: 1 })));
    expect(output(join(toolsDir, "bin/yard-tea"))).toBe("brewed");
    expect(readdirSync(join(toolsDir, "bin")).sort()).toEqual(["leaves", "yard-tea"]);
  });

  test("a wrong hash leaves nothing", async () => {
    const { root, run } = site();
    expect(await run({ ...(await serve("tea", script)), sha256: sha256("other") })).toMatchObject([
      { outcome: "failed" },
    ]);
    expect(readdirSync(join(root, "tools"))).toEqual([]);
  });

  test.each([
    ["models", "models"],
    ["~/.openclaw/tools/tea/runtime", "runtime"],
    ["~/.openclaw/tools/tea/../../../x", ""],
    ["~", ""],
    ["a/../../../home", ""],
    ["ROOT/home", ""],
  ])("targetDir %s stays in the skill's tools folder", async (targetDir, below) => {
    const { root, home, toolsDir, run } = site();
    await run({ ...(await serve("tea", script)), targetDir: targetDir.replace("ROOT", root) });
    expect([existsSync(join(toolsDir, below, "yard-tea")), readdirSync(home)]).toEqual([true, []]);
  });

  test("a link in the tools folder is not written through", async () => {
    const { home, toolsDir, run } = site({ "tools/tea/": "" });
    symlinkSync(home, join(toolsDir, "out"));
    expect(await run({ ...(await serve("tea", script)), targetDir: "out" })).toMatchObject([{ outcome: "installed" }]);
    expect(readdirSync(home)).toEqual([]);
  });
});
