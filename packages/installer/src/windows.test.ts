import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createHost } from "@skillyard/eligibility";
import { expect, test } from "vitest";
import { tempFolder } from "../../../test/folders.js";
import { planInstalls, runPlans } from "./index.js";

/** Stands in for a Windows program: it notes its name, arguments and Path, and then does `more`. */
const program = (more = "") => ({
  text: `#!/bin/sh\nprintf '%s\\n' "\${0##*/}" "$@" "$Path" >> "$ROOT/calls"\n${more}\n`,
  mode: 0o755,
});

async function install(tree, spec, variables = (_root) => ({})) {
  const root = tempFolder({ calls: "", ...tree });
  const env = { Path: join(root, "bin"), ROOT: root, ...variables(root) };
  const freshHost = () => createHost({ platform: "win32", env, home: root });
  const plans = planInstalls([{ id: "it", bins: ["tea"], os: [], package: "tea", ...spec }], { host: freshHost() });
  const results = await runPlans(plans, { freshHost, toolsDir: join(root, "tools"), approve: () => true });
  return { root, results, calls: readFileSync(join(root, "calls"), "utf8").split("\n").slice(0, -1) };
}

test.each([
  ["npm", "install", "-g"],
  ["pnpm", "add", "-g"],
  ["yarn", "global", "add"],
])("%s is started through its .cmd shim, and the shim that it installs is found", async (kind, ...args) => {
  const tree = { [`bin/${kind}`]: program(), [`bin/${kind}.cmd`]: program(': > "$ROOT/bin/tea.cmd"') };
  const { root, results, calls } = await install(tree, { kind });
  expect(results).toMatchObject([{ outcome: "installed", notes: [] }]);
  expect(calls).toEqual([`${kind}.cmd`, ...args, "--ignore-scripts", "tea", join(root, "bin")]);
});

test("a package name cannot carry commands through a shim", async () => {
  const { results, calls } = await install({ "bin/npm.cmd": program() }, { kind: "npm", package: 'a"&echo b&"' });
  expect(results).toMatchObject([{ outcome: "manual", notes: [expect.stringContaining("must name a package")] }]);
  expect(calls).toEqual([]);
});

test("a binary outside Path is found in a list with semicolons, and cmd gets the script and that folder", async () => {
  const tree = { "bin/go.exe": program('echo "$ROOT/a;$ROOT/b:c"'), "bin/cmd.exe": program(), "b:c/bin/tea.exe": "" };
  const { root, results, calls } = await install(tree, { kind: "go", package: "example.com/tea", script: 'tea "a b"' });
  expect(results).toMatchObject([
    { outcome: "installed", notes: [`tea is in ${root}/b:c/bin, which is not on PATH. Add that folder to Path.`] },
    { part: "script", outcome: "installed" },
  ]);
  expect(calls.slice(-6)).toEqual(["cmd.exe", "/d", "/s", "/c", '"tea "a b""', `${root}/bin;${root}/b:c/bin`]);
});

test("pip's binaries are looked for in Scripts", async () => {
  const tree = { "bin/pip.exe": program(), "py/Scripts/tea.exe": "" };
  const { root, results } = await install(tree, { kind: "pip" }, (root) => ({ PIP_PREFIX: join(root, "py") }));
  expect(results).toMatchObject([{ outcome: "installed", offPath: [{ folder: join(root, "py/Scripts") }] }]);
});

test.each(["brew", "apt"])("%s is for another system, even if it is on Path", async (kind) => {
  const { results, calls } = await install({ [`bin/${kind}.exe`]: program() }, { kind });
  expect([results[0].notes, calls]).toEqual([["It is for another system."], []]);
});
