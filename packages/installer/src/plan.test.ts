import { createRegistry } from "@skillyard/core";
import { describe, expect, it } from "vitest";
import { installerPlugin, planInstalls, plansFor } from "./index.js";

function planAll(specs, { os = "linux", has = [], kinds } = {}) {
  const host = { os, home: "/home/a", env: {}, which: (name) => (has.includes(name) ? `/bin/${name}` : undefined) };
  const complete = specs.map((spec) => ({ id: spec.kind, bins: [], os: [], ...spec }));
  return planInstalls(complete, { host, kinds });
}

const plan = (spec, machine) => planAll([spec], machine)[0];
const refused = (problem) => ({ problem: expect.stringContaining(problem), steps: [], command: "", usable: false });

describe("built-in kinds", () => {
  it.each([
    [{ kind: "brew", formula: "himalaya" }, "auto", "brew install himalaya"],
    [{ kind: "brew", module: "a/tap/x" }, "auto", "brew install a/tap/x"],
    [{ kind: "brew", cask: "x" }, "auto", "brew install --cask x"],
    [{ kind: "brew", formula: "x", cask: "y" }, "auto", "brew install x"],
    [{ kind: "brew", formula: "x", cask: "x" }, "auto", "brew install --cask x"],
    [{ kind: "brew", formula: "x", tap: "a/tap" }, "auto", "brew install a/tap/x"],
    [{ kind: "brew", formula: "a/tap/x", tap: "a/tap" }, "auto", "brew install a/tap/x"],
    [{ kind: "brew", formula: "x", tap: "--force" }, "auto", ""],
    [{ kind: "go", module: "example.com/x" }, "auto", "go install example.com/x@latest"],
    [{ kind: "go", module: "example.com/x@latest" }, "auto", "go install example.com/x@latest"],
    [{ kind: "go", package: "example.com/x@v1.2.0" }, "auto", "go install example.com/x@v1.2.0"],
    [{ kind: "go", module: "./cmd/x" }, "auto", "go install ./cmd/x"],
    [{ kind: "uv", package: "x[all]" }, "auto", "uv tool install --no-build 'x[all]'"],
    [{ kind: "npm", module: "x" }, "manual", "npm install -g --ignore-scripts x"],
    [{ kind: "node", package: "@a/x" }, "manual", "npm install -g --ignore-scripts @a/x"],
    [{ kind: "pnpm", package: "x" }, "manual", "pnpm add -g --ignore-scripts x"],
    [{ kind: "yarn", package: "x" }, "manual", "YARN_IGNORE_SCRIPTS=true yarn global add --ignore-scripts x"],
    [{ kind: "bun", package: "x" }, "manual", "bun add -g --ignore-scripts x"],
    [{ kind: "pip", package: "x>=2" }, "manual", "pip install --only-binary=:all: 'x>=2'"],
    [{ kind: "docker", module: "a/x:1" }, "manual", "docker pull a/x:1"],
    [{ kind: "apt", package: " ffmpeg\n" }, "manual", "apt install ffmpeg"],
    [{ kind: "cargo", package: "x@1.2" }, "manual", "cargo install x@1.2"],
    [{ kind: "download", url: "https://example.com/x?v=1&raw" }, "manual", "curl -LO 'https://example.com/x?v=1&raw'"],
  ])("plans %j", (spec, mode, command) => {
    expect(plan(spec)).toMatchObject({ mode, command });
  });

  it("gives the whole plan, with the script apart from the command", () => {
    expect(plan({ kind: "brew", formula: "x", bins: ["x"], script: "x setup" }, { has: ["brew"] })).toStrictEqual({
      id: "brew",
      kind: "brew",
      label: "Install via Homebrew",
      mode: "auto",
      steps: [{ command: "brew", args: ["install", "x"] }],
      command: "brew install x",
      bins: ["x"],
      script: "x setup",
      suitsOs: true,
      usable: true,
    });
  });

  it("prefers the spec's label, and pip3 to pip", () => {
    const result = plan({ kind: "pip", package: "x", label: "Get x" }, { has: ["pip", "pip3"] });
    expect(result).toMatchObject({ label: "Get x", command: "pip3 install --only-binary=:all: x", usable: true });
  });

  it.each([
    [{ kind: "apt", package: "x" }, ["linux"]],
    [{ kind: "brew", formula: "x" }, ["darwin", "linux"]],
    [{ kind: "brew", cask: "x" }, ["darwin"]],
    [{ kind: "brew", formula: "x", os: ["linux", "windows"] }, ["linux"]],
    [{ kind: "npm", package: "x" }, ["darwin", "linux", "windows"]],
  ])("knows the systems for %j", (spec, systems) => {
    for (const os of ["darwin", "linux", "windows"]) {
      const suits = systems.includes(os);
      expect(plan(spec, { os, has: [spec.kind] })).toMatchObject({ suitsOs: suits, usable: suits });
    }
  });

  it.each(createRegistry([installerPlugin]).installerKinds)("$kind refuses missing and unsafe values", ({ kind }) => {
    const field = kind === "download" ? "url" : "package";
    expect(plan({ kind })).toMatchObject(refused("it names no"));
    expect(plan({ kind, [field]: " " })).toMatchObject(refused("it names no"));
    expect(plan({ kind, [field]: " --force" })).toMatchObject(refused('starts with "-"'));
    for (const value of ["a\nb", "a\x1b[2K", "a\0", "a\u202Eb"]) {
      expect(plan({ kind, [field]: value })).toMatchObject(refused("control character"));
    }
  });

  it("names an unknown kind, and a near one", () => {
    expect(plan({ kind: "berw", formula: "x" })).toMatchObject(refused('"berw" is unknown. Did you mean "brew"?'));
  });
});

describe("downloads", () => {
  const url = "https://example.com/x.tgz?v=1";

  it.each([
    [
      { stripComponents: 1, targetDir: "~/x" },
      { archive: "tar.gz", stripComponents: 1, targetDir: "~/x" },
    ],
    [
      { archive: "ZIP", sha256: `sha256:${"AB".repeat(32)}` },
      { archive: "zip", sha256: "ab".repeat(32) },
    ],
    [{ extract: false, stripComponents: 1 }, {}],
  ])("plans %j", (fields, step) => {
    const result = plan({ kind: "download", url, ...fields });
    expect(result.steps).toStrictEqual([{ url, ...step }]);
    expect(result.usable).toBe(true);
  });

  it.each([
    [{ url: "file:///tmp/x" }, "http or https"],
    [{ url: "example.com/x" }, "http or https"],
    [{ url: "https://" }, "http or https"],
    [{ url, sha256: "abc" }, "64 hexadecimal"],
    [{ url, archive: "rar" }, "tar.gz, tar.bz2 or zip"],
  ])("refuses %j", (fields, problem) => {
    expect(plan({ kind: "download", ...fields })).toMatchObject(refused(problem));
  });
});

describe("a plugin's kind", () => {
  const mise = (spec) => ({ command: "mise", args: ["use", "-g", spec.package] });
  const planWith = (planner, spec = {}) =>
    plan({ kind: "mise", ...spec }, { has: ["mise"], kinds: [{ kind: "mise", mode: "auto", plan: planner }] });

  it("needs only a plan function", () => {
    expect(planWith(mise, { package: "node@22" })).toMatchObject({
      label: "Install via mise",
      mode: "auto",
      command: "mise use -g node@22",
      usable: true,
    });
  });

  it("is held to the same checks", () => {
    expect(planWith(mise, { package: "--yes" })).toMatchObject(refused('starts with "-"'));
    expect(planWith(mise)).toMatchObject(refused("may lack a field"));
  });

  it("shows the variables that it sets, and no credential", () => {
    const step = { command: "mise", args: ["https://ana:pw@example.com/x"], env: { MISE_YES: "a b" } };
    expect(planWith(() => step)).toMatchObject({
      steps: [step],
      command: "MISE_YES='a b' mise https://example.com/x",
      masked: true,
    });
  });

  it("may have several steps, and start what it has just installed", () => {
    const steps = (spec) => [{ url: "https://example.com/x" }, mise(spec), { command: "x", args: ["init"] }];
    expect(planWith(steps, { package: "x", bins: ["x"] })).toMatchObject({
      command: "curl -LO https://example.com/x && mise use -g x && x init",
      usable: true,
    });
    expect(planWith(steps, { package: "x" }).usable).toBe(false);
  });

  it.each([
    [undefined],
    ["mise use x"],
    [[]],
    [{ command: "mise" }],
    [{ command: "", args: [] }],
    [{ command: "mise", args: ["a\rb"] }],
    [{ command: "mise", args: [], env: { "A;B": "c" } }],
    [{ url: "ftp://example.com/x" }],
  ])("has a problem when it returns %j", (value) => {
    expect(planWith(() => value)).toMatchObject(refused('the kind "mise" gave no valid steps'));
  });

  it("has a problem when it throws or rejects", () => {
    const fail = () => {
      throw new Error("no such tool");
    };
    expect(planWith(fail)).toMatchObject(refused("no such tool"));
    expect(planWith(async () => fail())).toMatchObject(refused("synchronous"));
  });
});

describe("plansFor", () => {
  const plans = planAll(
    [
      { kind: "brew", formula: "x", bins: ["x"] },
      { kind: "cargo", package: "x" },
      { kind: "npm", package: "y", bins: ["y"] },
      { kind: "apt", package: "x", bins: ["w", "x"] },
      { kind: "brew", cask: "x" },
      { kind: "go" },
    ],
    { has: ["apt", "npm", "go"] },
  );

  it("keeps what may help on this system, usable plans first", () => {
    const commands = plansFor(plans, ["x"]).map(({ command }) => command);
    expect(commands).toEqual(["apt install x", "brew install x", "cargo install x"]);
  });

  it("offers nothing when nothing is missing", () => {
    expect(plansFor(plans, [])).toEqual([]);
  });
});
