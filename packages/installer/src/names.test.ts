import { expect, test } from "vitest";
import { planInstalls } from "./index.js";

const host = { os: "linux", home: "/home/a", env: {}, which: () => undefined };
const plan = (kind, name, more = {}) =>
  planInstalls([{ id: kind, kind, package: name, bins: [], os: [], ...more }], { host })[0];

const NEVER = [
  ...[
    "..",
    "../tea",
    "./a/../../tea",
    "/tmp/tea",
    "~/tea",
    "C:\\tea",
    "tea.tgz",
    "tea.tar.gz",
    "tea.ZIP",
    "tea --force",
  ],
  ...["https://SECRET@example.com/tea", "git+ssh://git@example.com/tea", "git@example.com:a/tea.git", "file:../tea"],
  ...["tea@npm:@a/other", "tea@https://example.com/t", "tea@../t", "tea@t.tgz", "tea@file:t", "tea;id"],
];
const JS = {
  takes: ["tea", "tea.js", "@a/tea", "@a/tea@1.2.3-rc.1", "tea@latest", "tea@^1.2", "tea@>=1", "tea@1.x"],
  refuses: [".", "./cli", "owner/repo", "github:a/b", "npm:other", "tea@npm:other", "tea@a/b", "tea@.", "@a/../b"],
};
const PYTHON = {
  takes: ["tea", "tea.leaves", "Tea_Pot[a,b]", "tea==1.2.*", "tea >= 1, <2", "tea@1.2", "tea@latest"],
  refuses: [".", "./cli", "a/b", "tea @ https://example.com/t", "tea@cli", "tea-1-py3-none-any.whl[a]"],
};

test.each([
  ...["npm", "node", "pnpm", "yarn", "bun"].map((kind) => ({ kind, ...JS })),
  ...["pip", "uv"].map((kind) => ({ kind, ...PYTHON })),
  { kind: "brew", takes: ["python@3.12", "gtk+3", "a/tap/tea"], refuses: ["./tea", "tea.rb", "tea.json", "a/b"] },
  { kind: "go", takes: ["example.com/a/v2/cmd/...@v2.1.0", "gopkg.in/tea.v1", ".", "./cmd/tea"], refuses: ["std"] },
  { kind: "cargo", takes: ["tea_pot", "tea@1.2.0"], refuses: [".", "./cli"] },
  { kind: "apt", takes: ["g++", "docker.io", "tea:arm64=1:2.0-1", "tea/sid"], refuses: ["./t.deb", "tea-", "te*"] },
  { kind: "docker", takes: ["localhost:5000/a/tea:1.2", `tea@sha256:${"a".repeat(64)}`], refuses: ["./tea"] },
])("$kind takes a package's name, and nothing else", ({ kind, takes, refuses }) => {
  expect(takes.filter((name) => plan(kind, name).problem)).toEqual([]);
  expect([...NEVER, ...refuses].filter((name) => !plan(kind, name).problem?.includes("must name a package"))).toEqual(
    [],
  );
  expect(JSON.stringify(NEVER.map((name) => plan(kind, name)))).not.toContain("SECRET");
});

test("a tap is a name too", () => {
  expect(plan("brew", "tea", { tap: "https://example.com/tap" }).problem).toContain("must name a package");
});
