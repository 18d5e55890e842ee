import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, it } from "vitest";
import { tempFolder } from "./folders.js";

const packages = fileURLToPath(new URL("../packages", import.meta.url));
const names = readdirSync(packages).filter((name) => existsSync(join(packages, name, "package.json")));

const examples = names.flatMap((name) => {
  const blocks = readFileSync(join(packages, name, "README.md"), "utf8").matchAll(/^```js\r?\n(.*?)^```/gms);
  const [first = "", ...others] = Array.from(blocks, ([, code]) => code);
  // A later block that imports nothing is a fragment.
  return [first, ...others.filter((code) => code.startsWith("import "))].map((code, index) => [index + 1, name, code]);
});

it.each(examples)("example %i in the README of %s runs against the built package", async (_, name, example) => {
  const cwd = join(packages, name);
  expect(example, "a js block that imports the package").toContain(`"@skillyard/${name}`);
  expect(existsSync(join(cwd, "dist")), "the package is built (npm run build)").toBe(true);

  const home = tempFolder();
  const before = readdirSync(cwd);
  const { exitCode, all } = await execa(process.execPath, ["--input-type=module", "--eval", example], {
    cwd,
    env: { HOME: home, USERPROFILE: home, SKILLYARD_HOME: undefined, TMPDIR: tempFolder(), NODE_OPTIONS: undefined },
    stdin: "ignore",
    all: true,
    reject: false,
    timeout: 50_000,
  });
  expect(exitCode, all).toBe(0);
  expect(readdirSync(cwd), "files left in the package").toEqual(before);
});
