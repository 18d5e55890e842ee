import { expect, test } from "vitest";
import { OpenFile } from "./file.js";
import { textsOf } from "./file-text.js";

const open = (path, text) =>
  new OpenFile(textsOf({ path, bytes: Buffer.from(text) })[0], new Set(["rm"])).viewFrom(undefined);
const values = (words) => words.map((word) => word.value);

test.each([
  ["a.md", "#!/bin/sh", "markdown"],
  ["run", "#!/usr/bin/env -S python3.12 -u", "python"],
  ["run.txt", "#!/bin/bash", "shell"],
  ["a.MJS", "", "javascript"],
  ["Dockerfile", "", "code"],
  ["LICENSE", "", "text"],
])("%s starting %j is %s", (path, text, language) => {
  expect(open(path, text).language).toBe(language);
});

test("Markdown is split into regions that cover it", () => {
  const text = "---\nname: a\n---\nRun `ls` <!-- note -->\n\n- ````py\n  ```\n  ````\n~~~\nopen";
  const { regions } = open("a.md", text);
  const parts = regions.map(({ kind, language, start, end }) => [kind, language, text.slice(start, end)]);
  expect(parts.map((part) => part[2]).join("")).toBe(text);
  expect(parts.filter(([kind]) => kind !== "prose")).toEqual([
    ["frontmatter", "data", "---\nname: a\n---"],
    ["inline-code", "shell", "ls"],
    ["comment", "text", "<!-- note -->"],
    ["code", "python", "  ```\n"],
    ["code", "shell", "open"],
  ]);
});

test("wrappers, paths, quoting and variables are resolved", () => {
  const { commands } = open(
    "a.sh",
    `d=cache\nA=1 sudo -u root env B=2 timeout -s 9 5 /bin/r'm' -rf \\\n "$HOME/$d" 2>log`,
  );
  const command = commands.find(({ name }) => name === "rm");
  expect(command.wrappers).toEqual(["sudo", "env", "timeout"]);
  expect(values(command.assignments)).toEqual(["A=1", "B=2"]);
  expect(values(command.args)).toEqual(["-rf", "~/cache"]);
  expect(command.redirects).toMatchObject([{ operator: ">", target: { value: "log" } }]);
});

test("commands within strings and substitutions keep their place in the file", () => {
  const file = open("a.md", "Text\n\n```\n$ bash -c 'ls <dir> | wc $(pwd)'\n```");
  const places = file.commands.map((command) => [
    command.name,
    file.matchAt(command).column,
    values(command.pipedFrom.map((from) => from.program)),
  ]);
  expect(places).toEqual([
    ["bash", 3, []],
    ["ls", 12, []],
    ["wc", 23, ["ls"]],
    ["pwd", 28, []],
  ]);
});

test.each([
  ["a.md", "Then run sudo rm -rf build."],
  ["a.py", 'subprocess.run(["rm", "-rf", "build"])'],
  ["a.js", "execSync('rm -rf build');"],
])("a command is picked out of %s", (path, text) => {
  const command = open(path, text).commands.find(({ name }) => name === "rm");
  expect([values(command.args), command.parsed]).toEqual([["-rf", "build"], false]);
});
