import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { machine } from "../../../../test/cli.js";
import { skillText } from "../../../../test/folders.js";

const installer = (binary) => ({ text: `#!/bin/sh\n/bin/cp "$0" "$PATH/${binary}"\n`, mode: 0o755 });

function kitchen(tree = {}, more = []) {
  const install = [
    { kind: "brew", formula: "kettle", bins: ["kettle"], script: ': > "$PATH/ran"' },
    { kind: "cargo", package: "pot", bins: ["pot"] },
    ...more,
  ];
  const { root, run } = machine({
    "project/skills/tea/SKILL.md": skillText("tea", { openclaw: { requires: { bins: ["kettle", "pot"] }, install } }),
    "bin/brew": installer("kettle"),
    "bin/cargo": installer("pot"),
    ...tree,
  });
  return {
    deps: (...flags) => run(["deps", "tea", ...flags], { env: { PATH: join(root, "bin") } }),
    made: () =>
      readdirSync(join(root, "bin"))
        .filter((name) => name !== "brew" && name !== "cargo")
        .sort(),
  };
}

test("a dry run shows the plan, and without consent nothing runs", async () => {
  const { deps, made } = kitchen();
  expect(await deps("--dry-run", "-y")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /brew install kettle {2}\(auto\)\n.*script:\n.*ran"\n.*cargo install pot {2}\(manual\)/,
    ),
  });
  expect(JSON.parse((await deps("--json")).stdout).error.code).toBe("confirmation-needed");
  expect(made()).toEqual([]);
});

test("-y runs auto kinds, and prints manual kinds and scripts", async () => {
  const { deps, made } = kitchen();
  expect(await deps("-y")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Run yourself: cargo install pot\nStill missing: pot"),
  });
  expect(made()).toEqual(["kettle"]);
  expect((await deps("-y")).code).toBe(0);
});

test("--manual and --run-script agree to the rest", async () => {
  const { deps, made } = kitchen();
  const { code, stdout } = await deps("-y", "--manual", "--run-script", "--json");
  expect([code, JSON.parse(stdout).ok, made()]).toEqual([0, true, ["kettle", "pot", "ran"]]);
});

test("a failed installer's output is shown, and cannot act on the terminal", async () => {
  const { deps } = kitchen({ "bin/brew": { text: "#!/bin/sh\nprintf '\\033[2Jno\\n'; exit 2\n", mode: 0o755 } });
  expect(await deps("-y")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Failed: brew install kettle\n  brew exited with code 2."),
    stderr: expect.stringContaining("\\u001b[2Jno"),
  });
});

test("a script that was left out can be run later, and only with --run-script", async () => {
  const { deps, made } = kitchen();
  await deps("-y", "--manual");
  expect(await deps("-y")).toMatchObject({ code: 0, stdout: expect.stringContaining("With --run-script") });
  expect(made()).toEqual(["kettle", "pot"]);
  expect((await deps("--run-script")).code).toBe(0);
  expect(made()).toEqual(["kettle", "pot", "ran"]);
});

test("the alternative to a failed option is shown first, and needs its own consent", async () => {
  const { deps, made } = kitchen(
    { "bin/brew": { text: "#!/bin/sh\nexit 2\n", mode: 0o755 }, "bin/yarn": installer("kettle") },
    [{ kind: "yarn", package: "kettle", bins: ["kettle"] }],
  );
  expect(await deps("-y")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/If that fails:\n {2}\S+ yarn.*Failed: brew.*Run yourself: \S+ yarn/s),
  });
  expect(made()).toEqual(["yarn"]);
  const { code, stdout } = await deps("-y", "--manual", "--run-script", "--json");
  expect([code, JSON.parse(stdout).ok, made()]).toEqual([0, true, ["kettle", "pot", "yarn"]]);
});

test("the command that an agent's install asks for lets the next install run the installer", async () => {
  const install = [{ kind: "brew", formula: "kettle", bins: ["kettle"] }];
  const { root, run } = machine({
    "project/drafts/tea/SKILL.md": skillText("tea", { openclaw: { requires: { bins: ["kettle"] }, install } }),
    "home/.skillyard/skillyard.json": JSON.stringify({ skills: { install: { autoDeps: true } } }),
    "bin/brew": installer("kettle"),
  });
  const options = { env: { PATH: join(root, "bin") } };
  const input = JSON.stringify({ action: "install", skill: "drafts/tea", source: "local" });
  const ask = async () => JSON.parse((await run(["tool", input], options)).stdout);
  const [, command] = /run: skillyard (.*?) \(/.exec((await ask()).dependenciesRefused.fix);
  expect(readdirSync(join(root, "bin"))).toEqual(["brew"]);
  expect((await run([...command.split(" "), "-y"], options)).stderr).toMatch(/Installers.*brew install kettle/);
  expect((await ask()).steps).toMatchObject([{ outcome: "installed" }]);
});
