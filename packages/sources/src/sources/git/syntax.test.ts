import { join } from "node:path";
import { expect, test } from "vitest";
import { gitRepository } from "../../../../../test/git.js";
import { parseGitText } from "./syntax.js";

const nowhere = { cwd: "/nowhere", home: "/nowhere/home" };
const HUB = "https://github.com/o/r.git";

test.each([
  ["o/r", HUB, {}],
  ["o/r.git/a/b@tea#pkg@1.0", HUB, { path: "a/b", skill: "tea", ref: "pkg@1.0" }],
  ["github:o/r@tea", HUB, { skill: "tea" }],
  ["o/r/skills/@team/tea#feature/x", HUB, { path: "skills/@team/tea", ref: "feature/x" }],
  ["https://www.github.com/o/r/?tab=readme", HUB, {}],
  ["https://github.com/o/r/blob/v1/my%20tea/SKILL.md", HUB, { ref: "v1", path: "my tea" }],
  ["gitlab:g/sub/r", "https://gitlab.com/g/sub/r.git", {}],
  ["gitlab:g/r.git/tea", "https://gitlab.com/g/r.git", { path: "tea" }],
  ["https://gitlab.com/g/sub/r/-/tree/v1/tea", "https://gitlab.com/g/sub/r.git", { ref: "v1", path: "tea" }],
  ["https://codeberg.org/o/r/src/branch/v1/tea", "https://codeberg.org/o/r.git", { ref: "v1", path: "tea" }],
  ["https://bitbucket.org/o/r/src/v1/tea", "https://bitbucket.org/o/r.git", { ref: "v1", path: "tea" }],
  [
    "https://dev.azure.com/o/p/_git/r?path=/a&version=GBv1",
    "https://dev.azure.com/o/p/_git/r",
    { ref: "v1", path: "a" },
  ],
  ["https://github.com/o/r#readme", HUB, {}],
  ["o/r#refs/heads/readme", HUB, { ref: "refs/heads/readme" }],
  ["https://github.com/o/r#v1", HUB, { ref: "v1" }],
  ["https://github.com/o/r?tab=readme-ov-file#install", HUB, {}],
  ["https://github.com/o/r/blob/v1/tea/SKILL.md#L3", HUB, { ref: "v1", path: "tea" }],
  ["https://github.com/o/r/blob/v1/tea/SKILL.md?plain=1#L3C1-L9C4", HUB, { ref: "v1", path: "tea" }],
  ["https://github.com/o/r/blob/v1/tea/README.md#how-to-brew", HUB, { ref: "v1", path: "tea" }],
  ["https://github.com/o/r/tree/refs/heads/main/tea#readme", HUB, { ref: "main", path: "tea" }],
  ["https://github.com/o/r/raw/refs/tags/v1/tea/SKILL.md", HUB, { ref: "v1", path: "tea" }],
  ["https://raw.githubusercontent.com/o/r/refs/heads/main/tea/SKILL.md", HUB, { ref: "main", path: "tea" }],
  ["https://skills.sh/o/r", HUB, {}],
  ["https://www.skills.sh/o/r/tea#usage", HUB, { skill: "tea" }],
  [
    "https://code.example.com:8443/g/sub/r/-/tree/v1/tea?ref_type=tags",
    "https://code.example.com:8443/g/sub/r.git",
    { ref: "v1", path: "tea" },
  ],
  ["https://example.com/g/r/-/raw/v1/tea/SKILL.md", "https://example.com/g/r.git", { ref: "v1", path: "tea" }],
  ["https://example.com/o/r/src/branch/v1/tea", "https://example.com/o/r.git", { ref: "v1", path: "tea" }],
  ["https://github.example.com/o/r/tree/v1/tea", "https://github.example.com/o/r.git", { ref: "v1", path: "tea" }],
  ["https://codeberg.org/o/r", "https://codeberg.org/o/r.git", {}],
  ["git@example.com:r.git", "git@example.com:r.git", {}],
  ["git@example.com:o/r.git/a@tea#v1", "git@example.com:o/r.git", { path: "a", skill: "tea", ref: "v1" }],
  ["git+ssh://git:pw@example.com:22/r", "ssh://git@example.com:22/r", {}],
  ["git://example.com/r#v1", "git://example.com/r", { ref: "v1" }],
  ["git+https://example.com/r", "https://example.com/r", {}],
  ["https://ana:p@w@example.com/r.git/a", "https://example.com/r.git", { path: "a", credentials: "ana:p@w" }],
  ["~/r#v1", "/nowhere/home/r", { ref: "v1" }],
])("%s", (text, location, rest) => {
  expect(parseGitText(text, nowhere)).toEqual({ source: "git", location, ...rest });
});

test.each([
  "tea",
  "./tea",
  "@o/tea",
  "embedded:tea",
  "https://example.com/a",
  "https://github.com/o/r/archive/v1.zip",
  "https://github.com/o/r/releases/download/v1/tea.tbz2",
  "https://github.com/o/r/raw/v1/notes.md",
  "https://example.com/g/r/-/raw/v1/tea.zip",
  "https://example.com/g/r/-/raw/v1/SKILL.md?private_token=abc",
  "https://raw.githubusercontent.com/o/r/v1/SKILL.md?token=abc",
  "https://example.com/docs/v1/tree/main",
  "https://skills.sh/docs/cli",
])("%s is left to other sources", (text) => expect(parseGitText(text, nowhere)).toBeUndefined());

test("a path into a repository on disk is divided at its root", (context) => {
  const { dir, url } = gitRepository(context, {});
  expect(parseGitText(`${url}/a/b@tea`, nowhere)).toMatchObject({ location: url, path: "a/b", skill: "tea" });
  expect(parseGitText(`${join(dir, "a")}#main`, nowhere)).toMatchObject({ location: dir, path: "a", ref: "main" });
});
