import { join } from "node:path";
import { loadConfig } from "@skillyard/config";
import { expect, test } from "vitest";
import { skillText, tempFolder, writeTree } from "../../../../../test/folders.js";
import { fixedScores } from "../../../../../test/rankers.js";
import { yard } from "../../../../../test/runtime.js";
import { createRuntime, folderProvider } from "../../index.js";
import { stacksOfRequest, stacksOfSkill } from "./stacks.js";

const REQUEST = "write some tests";
const inProject = (files) => Object.fromEntries(files.map((file) => [`project/${file}`, "{}"]));
const withPaths = (paths) => ({
  "project/skills/tea/SKILL.md": skillText("tea").replace("---\n", `---\npaths: ${JSON.stringify(paths)}\n`),
  "project/skills/tea/scripts/brew.go": "",
});
const answer = async (runtime, request = REQUEST, options = {}) =>
  (await runtime.rank(request, options)).map(({ name, confidence }) => `${name} ${confidence}`);
const openTea = (paths, tree, scores = { tea: 0.95 }) =>
  yard({ ...withPaths(paths), ...tree }, { plugins: [fixedScores(scores)] });
const many = (count, path) => Array.from({ length: count }, (_, index) => path(index));

test.for([
  ["a file matches", "**/*.go", ["cmd/a/main.go"], REQUEST, true],
  ["none matches but the skill's own", "**/*.go", ["app.py"], REQUEST, false],
  ["only a dependency matches", "**/*.go", ["app.py", "node_modules/a/a.go"], REQUEST, false],
  ["a glob names such a folder", "vendor/**", ["app.py", "vendor/a/a.go"], REQUEST, true],
  ["a hidden file matches", ".github/workflows/*.yml", ["app.py", ".github/workflows/ci.yml"], REQUEST, true],
  ["the request names a file", "cmd/*.go", ["app.py"], "write tests for `@./cmd/new.go:12`.", true],
  ["the project has not begun", "**/*.go", ["README.md", ".gitignore"], REQUEST, true],
  ["many skills are installed", "**/*.go", ["app.py", ...many(250, (i) => `skills/s${i}/SKILL.md`)], REQUEST, false],
  ["it is for writing skills", "**/SKILL.md", ["app.py"], REQUEST, true],
  ["the project is too large to tell", "**/*.go", many(250, (i) => `p${i}/a.py`), REQUEST, true],
  ["its place in a large project is empty", "api/*.go", many(250, (i) => `p${i}/a.py`), REQUEST, false],
])("a skill with paths, where %s", async ([, paths, files, request, matches]) => {
  const { runtime } = await openTea(paths, inProject(files));
  expect(await answer(runtime, request)).toEqual(matches ? ["tea sure"] : []);
});

test("paths give way to a name, a keyword, an absolute path and a new file; why tells, and test ignores them", async () => {
  const tree = {
    ...inProject(["app.py"]),
    "project/skills/tea/evals/a.json": '["a cuppa"]',
    "keywords.json": '{"skills": {"tea": {"keywords": ["cuppa"]}}}',
  };
  const { runtime, root, project } = await openTea("cmd/*.go", tree);
  expect((await runtime.why("tea", REQUEST)).standing).toMatchObject({
    selected: false,
    why: expect.stringContaining("its paths match no file"),
    fix: expect.stringContaining("paths"),
  });
  expect((await runtime.test(["tea"])).ok).toBe(true);
  expect(await answer(runtime, "a cuppa", { keywordsFile: join(root, "keywords.json") })).toEqual(["tea sure"]);
  expect(await answer(runtime, `look at ${join(project, "cmd/a.go")}`)).toEqual(["tea sure"]);
  expect(await answer((await yard({ ...withPaths("cmd/*.go"), ...tree })).runtime, "tea")).toEqual(["tea sure"]);
  writeTree(project, { "cmd/a.go": "" });
  expect(await answer(runtime)).toEqual(["tea sure"]);
});

test("a link is not followed out of the workspace", async () => {
  const tree = { ...inProject(["app.py"]), "far/a.go": "", "project/far": { link: "../far" } };
  expect(await answer((await openTea("*.go", tree)).runtime)).toEqual([]);
});

const TESTING = Object.fromEntries(
  ["python-testing", "go-testing"].map((name) => [`project/skills/${name}/SKILL.md`, skillText(name)]),
);
const CLOSE = { "python-testing": 0.95, "go-testing": 0.9 };
const UNCHANGED = ["python-testing sure", "go-testing sure"];
const GO_FIRST = ["go-testing sure", "python-testing possible"];

test.for([
  ["Go", ["go.mod"], REQUEST, GO_FIRST],
  ["Go, by its files", ["a.go", "b.go", "c/d.go"], REQUEST, GO_FIRST],
  ["Go with one Python script", ["go.mod", "a.go", "tools/x.py"], REQUEST, GO_FIRST],
  ["Go and Python", ["go.mod", "pyproject.toml"], REQUEST, UNCHANGED],
  ["Go, asked about Python", ["go.mod"], "write some pytest tests", UNCHANGED],
  ["Go, asked about a Python file", ["go.mod"], "write tests for x.py.", UNCHANGED],
  ["Rust", ["Cargo.toml"], "go ahead and write tests", ["python-testing possible", "go-testing possible"]],
  ["nothing", [], REQUEST, UNCHANGED],
  ["no stack", ["notes.md", "one.rb"], REQUEST, UNCHANGED],
])("in a workspace of %s", async ([, files, request, expected]) => {
  const { runtime } = await yard({ ...TESTING, ...inProject(files) }, { plugins: [fixedScores(CLOSE)] });
  expect(await answer(runtime, request)).toEqual(expected);
});

test("the workspace orders close possible matches, and makes none sure", async () => {
  const scores = { "python-testing": 0.6, "go-testing": 0.55 };
  const { runtime } = await yard({ ...TESTING, ...inProject(["go.mod"]) }, { plugins: [fixedScores(scores)] });
  expect((await runtime.resolve(REQUEST)).matches).toMatchObject([
    { name: "go-testing", confidence: "possible" },
    { name: "python-testing", why: "fixed; but the workspace shows no Python" },
  ]);
});

test("a framework is known from package.json", async () => {
  const { runtime } = await yard(
    {
      "project/skills/react-forms/SKILL.md": skillText("react-forms"),
      "project/skills/vue-forms/SKILL.md": skillText("vue-forms"),
      "project/package.json": '{"dependencies": {"vue": "3"}}',
    },
    { plugins: [fixedScores({ "react-forms": 0.95, "vue-forms": 0.9 })] },
  );
  expect(await answer(runtime, "add a form")).toEqual(["vue-forms sure", "react-forms possible"]);
});

test.for([
  ["this machine's agents", false, GO_FIRST],
  ["remote clients", true, UNCHANGED],
])("the workspace of a runtime for %s", async ([, remote, expected]) => {
  const root = tempFolder({ ...TESTING, ...inProject(["go.mod"]), "home/": "" });
  const config = await loadConfig({ cwd: join(root, "project"), home: join(root, "home"), env: {} });
  const runtime = createRuntime({ config, remote, plugins: [fixedScores(CLOSE)], providers: [folderProvider()] });
  expect(await answer(runtime)).toEqual(expected);
});

test.for([
  ["react19-forms", "", ["React"]],
  ["spring-boot-testing", "", ["Java or Kotlin"]],
  ["run-tests", "Runs .NET tests with filters.", [".NET"]],
  ["tables", "Write table-driven Go tests.", ["Go"]],
  ["go-to-market", "Plan a launch, and go no further.", []],
  ["pdf", "Extract text from PDFs with Python.", []],
])("the skill %s is for its stacks", ([name, description, titles]) => {
  expect(stacksOfSkill({ name, description }).map(({ title }) => title)).toEqual(titles);
});

test.for([
  ["Go ahead, and let it go.", []],
  ["port it to Go", ["Go"]],
  ["run go test", ["Go"]],
  ["a C# service, like example.net", [".NET"]],
  ["bump Cargo.toml", ["Rust"]],
])("the request %j names its stacks", ([request, titles]) => {
  expect([...stacksOfRequest(request)].map(({ title }) => title)).toEqual(titles);
});
