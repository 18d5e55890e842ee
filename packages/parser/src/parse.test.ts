import matter from "gray-matter";
import { describe, expect, it } from "vitest";
import { lintSkill, parseSkill } from "./index.js";

const skill = (frontmatter) => parseSkill(`---\n${frontmatter}\n---\nBoil water.\n`, { folder: "folder" });
const loud = ({ diagnostics }) => diagnostics.filter((d) => d.severity !== "info").map((d) => `${d.code}:${d.line}`);
const NEEDS = "metadata:\n  openclaw:\n    requires:\n      bins: [kettle]";
const CLEAN = `---\nname: tea\ndescription: Café — “fresh” tea\n${NEEDS}\n---\n# Tea\n\nBoil water.\n`;

describe("fields", () => {
  it("types every field and keeps unknown ones", () => {
    const parsed = skill(`name: My Skill
description: Brew tea
license: MIT
compatibility: Needs a kettle
allowed-tools: Read, Bash(git add:*) Grep
when_to_use: At five
argument-hint: <cups>
user-invocable: no
disable-model-invocation: true
command-dispatch: tool
command-tool: brew
command-arg-mode: raw
author: Ada
metadata:
  version: 1.10
  openclaw:
    emoji: "🍵"
    homepage: https://example.com
    always: true
    skillKey: tea
    primaryEnv: TEA_KEY
    os: [macOS, win32, linux]
    envVars:
      - { name: TEA_KEY, description: The key }
      - { name: MILK, required: false }
    requires: { bins: kettle, anyBins: "pot, cup", env: [WATER], config: [tea.on], skills: [toast] }
    install:
      - { type: brew, cask: kettle, bins: kettle, os: macos, tap: acme/tap }
      - { kind: download, id: zip, url: "https://example.com/k.zip", sha256: 0123, extract: yes, stripComponents: 1 }
      - { kind: go, module: example.com/k@latest, script: k setup, label: Go }`);
    expect(parsed.diagnostics).toEqual([]);
    expect(parsed.manifest).toMatchObject({
      name: "My Skill",
      description: "Brew tea",
      license: "MIT",
      compatibility: "Needs a kettle",
      allowedTools: ["Read", "Bash(git add:*)", "Grep"],
      whenToUse: "At five",
      argumentHint: "<cups>",
      userInvocable: false,
      disableModelInvocation: true,
      commandDispatch: "tool",
      commandTool: "brew",
      commandArgMode: "raw",
      version: "1.10",
      emoji: "🍵",
      homepage: "https://example.com",
      always: true,
      skillKey: "tea",
      primaryEnv: "TEA_KEY",
      os: ["darwin", "windows", "linux"],
      envVars: [
        { name: "TEA_KEY", required: true, description: "The key" },
        { name: "MILK", required: false },
      ],
      requires: {
        bins: ["kettle"],
        anyBins: ["pot", "cup"],
        env: ["WATER", "TEA_KEY"],
        config: ["tea.on"],
        skills: ["toast"],
      },
      install: [
        {
          kind: "brew",
          id: "brew-0",
          formula: "kettle",
          cask: "kettle",
          bins: ["kettle"],
          os: ["darwin"],
          tap: "acme/tap",
        },
        { kind: "download", id: "zip", sha256: "0123", extract: true, stripComponents: 1 },
        { kind: "go", id: "go-2", module: "example.com/k@latest", script: "k setup", label: "Go" },
      ],
      unreadable: [],
      frontmatter: { author: "Ada" },
    });
  });

  it("leaves out a faulty install option, and keeps the others", () => {
    const parsed = skill(
      "description: d\nmetadata:\n  install:\n    - { formula: a }\n    - { kind: download, sha256: [a] }\n    - { kind: uv, package: b }",
    );
    expect(parsed.manifest.install.map((spec) => spec.id)).toEqual(["uv-2"]);
    expect(loud(parsed)).toEqual(["invalid-install:5", "invalid-install:6"]);
  });

  it("puts the file on diagnostics", () => {
    expect(
      parseSkill("---\nname: a\ndescription: Bills: sort them\n---\n", { file: "a/SKILL.md" }).diagnostics,
    ).toEqual([
      {
        code: "unquoted-colon",
        severity: "warning",
        message: expect.stringContaining("unquoted colon"),
        fix: 'Write description: "Bills: sort them"',
        file: "a/SKILL.md",
        line: 3,
      },
    ]);
  });
});

describe("text keeps what was written", () => {
  it.each([
    ["name: 2048", { name: "2048" }],
    ["name: true", { name: "true" }],
    ["name: 007", { name: "007" }],
    ["name: tea # a comment", { name: "tea" }],
    ["version: 1.10", { version: "1.10" }],
    ["argument-hint: [city]", { argumentHint: "[city]" }],
    ["description: >-\n  Brew\n  tea", { description: "Brew tea" }],
    ["description: |\n  a: b\n  \tc # d", { description: "a: b\n\tc # d" }],
    ["description:\n  Brew\n  tea", { description: "Brew tea" }],
    ['description: "Brew" # a comment', { description: "Brew" }],
    ["description: &d Brew\nwhen_to_use: *d", { description: "Brew", whenToUse: "Brew" }],
    [`description: ${"a".repeat(1025)}`, { description: "a".repeat(1025) }],
  ])("quietly: %j", (field, expected) => {
    const parsed = skill(`${field}\n${NEEDS}`);
    expect(parsed.manifest).toMatchObject({ ...expected, requires: { bins: ["kettle"] } });
    expect(loud(parsed).filter((code) => !code.startsWith("missing-description"))).toEqual([]);
  });

  it.each([
    ["Bills: sort them", "unquoted-colon"],
    ["Use for:", "unquoted-colon"],
    ["**Bold** start", "unquoted-text"],
    ["@mention people", "unquoted-text"],
    ["`jq` filters", "unquoted-text"],
    ['"Tea" is a drink', "unquoted-text"],
    ['"Tea" or "coffee"', "unquoted-text"],
    ['"Never closed', "unquoted-text"],
    ["[city] [days]", "unquoted-text"],
    ["> 5 cups", "unquoted-text"],
    ["Fix issue #12 fast", "ambiguous-text"],
    ["#1 for tea", "ambiguous-text"],
    ["!important things", "ambiguous-text"],
    ["& more", "ambiguous-text"],
    ["[TODO: describe]", "ambiguous-text"],
    ["'It's tea'", "unquoted-text", "It's tea"],
    ['"Say "hi" in C:\\Users"', "unquoted-text", 'Say "hi" in C:\\Users'],
    ["“Brew tea”", "smart-quotes", "Brew tea"],
    ["Brew.\n  Use when: thirsty", "unquoted-colon", "Brew. Use when: thirsty"],
    ["\n  Use when: thirsty", "unquoted-colon", "Use when: thirsty"],
    ["Brew tea and\nserve it", "unindented-text", "Brew tea and serve it"],
  ])("with a warning: %j", (written, code, description = written) => {
    const parsed = skill(`name: tea\ndescription: ${written}\n${NEEDS}`);
    expect(parsed.manifest).toMatchObject({ name: "tea", description, requires: { bins: ["kettle"] }, unreadable: [] });
    expect(loud(parsed)).toEqual([`${code}:3`]);
  });

  it("repairs hints and nested values too", () => {
    const { manifest } = skill(
      "argument-hint: [city] [days]\nmetadata:\n  install:\n    - kind: node\n      package: @acme/tea\n      label: Get it: now",
    );
    expect(manifest.argumentHint).toBe("[city] [days]");
    expect(manifest.install).toMatchObject([{ package: "@acme/tea", label: "Get it: now" }]);
  });
});

describe("files as people save them", () => {
  const clean = parseSkill(CLEAN);
  const windows1252 = Buffer.from(CLEAN.replace("—", "\x97").replace("“", "\x93").replace("”", "\x94"), "latin1");
  const indented = (unit) => CLEAN.replace(/^ +/gm, (spaces) => unit.repeat(spaces.length / 2));

  it.each([
    ["CRLF", CLEAN.replaceAll("\n", "\r\n"), []],
    ["CR", CLEAN.replaceAll("\n", "\r"), []],
    ["spaces after the fences", CLEAN.replaceAll("---", "--- \t"), []],
    ["a YAML tag", CLEAN.replace("---", "---yaml"), []],
    ["a byte-order mark", Buffer.from(`\uFEFF${CLEAN}`), ["byte-order-mark:1"]],
    ["a byte-order mark in a string", `\uFEFF${CLEAN}`, ["byte-order-mark:1"]],
    ["UTF-16LE", Buffer.from(`\uFEFF${CLEAN}`, "utf16le"), ["encoding:1"]],
    ["UTF-16BE", Buffer.from(`\uFEFF${CLEAN}`, "utf16le").swap16(), ["encoding:1"]],
    ["Windows-1252", windows1252, ["encoding:3"]],
    ["blank lines first", `\n \n${CLEAN}`, ["leading-blank-lines:1"]],
    ["a comment first", `<!--\nCopyright\n-->\n${CLEAN}`, ["text-before-frontmatter:1"]],
    ["tabs", indented("\t"), ["tab-indent:5"]],
    ["tabs and spaces", CLEAN.replace(/^ {4}/gm, "\t"), ["tab-indent:6"]],
    ["no-break spaces", indented("\u00A0\u00A0"), ["odd-spaces:5"]],
    ["curly quotes", CLEAN.replace("[kettle]", "[“kettle”]"), ["smart-quotes:7"]],
    ["no space after a colon", CLEAN.replace("name: ", "name:"), ["missing-space:2"]],
    ["dashes for fences", CLEAN.replaceAll("---", "—"), ["odd-fence:1", "odd-fence:8"]],
    ["no opening fence", CLEAN.slice(4), ["unopened-frontmatter:1"]],
    ["no closing fence", CLEAN.replace("\n---", ""), ["unclosed-frontmatter:1"]],
    ["a repeated key", CLEAN.replace("name: tea", "name: old\nname: tea"), ["duplicate-key:3"]],
  ])("%s", (_, source, warnings) => {
    const parsed = parseSkill(source);
    expect(parsed.manifest).toEqual(clean.manifest);
    expect(parsed.body).toBe("# Tea\n\nBoil water.\n");
    expect(loud(parsed)).toEqual(warnings);
  });

  it.each([
    ["UTF-16 without a mark", Buffer.from(CLEAN, "utf16le")],
    ["UTF-32", Buffer.from(`\uFEFF${CLEAN}`.replace(/./gs, "$&\0"), "utf16le")],
    ["a picture", Buffer.from("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", "latin1")],
  ])("says of %s only that it is not text", (_, bytes) => {
    expect(parseSkill(bytes, { folder: "tea" })).toMatchObject({
      manifest: { name: "tea", description: "", unreadable: [expect.stringContaining("zero bytes")] },
      body: "",
      diagnostics: [{ code: "unsupported-encoding", severity: "error", fix: "Save it as UTF-8." }],
    });
    expect(lintSkill(bytes, { folder: "tea" })).toMatchObject([{ code: "unsupported-encoding" }]);
  });

  it("keeps the fields below a line that only starts like a fence", () => {
    const parsed = parseSkill("---\nname: tea\n---x: 1\nmetadata: { requires: { bins: [kettle] } }\n---\n\nBrew.");
    expect(parsed).toMatchObject({ manifest: { requires: { bins: ["kettle"] } }, body: "\nBrew." });
  });

  it("leaves nothing in gray-matter's cache", () => {
    expect(matter.cache).toEqual({});
  });

  it("counts the body's line in the file as saved", () => {
    expect([clean.bodyLine, parseSkill(`\r\n\r\n${CLEAN}`).bodyLine]).toEqual([9, 11]);
  });

  it("does not take a rule in the body for a missing closing fence", () => {
    const parsed = parseSkill("---\nname: tea\ndescription: d\n\n# Tea\n\nBoil water.\n\n---\nServe.");
    expect(parsed.manifest.description).toBe("d");
    expect(parsed.body).toBe("\n# Tea\n\nBoil water.\n\n---\nServe.");
  });
});

describe("without frontmatter", () => {
  it.each([
    "# Tea\n\nBrew a\ncup.\n\nMore.",
    "Tea\n===\n<!-- a\nnote -->\n![badge](b.svg)\n```\ncode\n\n```\n> Brew a cup.",
    "# Tea\n\ndescription: Brew a cup.",
    "---\nBrew a cup.\n\n---\nMore.",
  ])("names and describes %j", (text) => {
    const parsed = parseSkill(text, { folder: "tea" });
    expect(parsed).toMatchObject({
      manifest: { name: "tea", description: "Brew a cup.", unreadable: [] },
      body: text,
      bodyLine: 1,
    });
  });

  it("warns of an empty file, and fills in empty frontmatter", () => {
    expect(loud(parseSkill(""))).toEqual(["missing-description:1"]);
    expect(parseSkill("---\n---\nBrew.", { folder: "tea" })).toMatchObject({
      manifest: { name: "tea", description: "Brew." },
      bodyLine: 3,
    });
  });
});

describe("frontmatter is only data", () => {
  it.each(["js", "javascript", " JS"])("never runs ---%s", (language) => {
    const parsed = parseSkill(`---${language}\n{ name: "tea", ran: (globalThis.frontmatterRan = true) }\n---\nBrew.`);
    expect(globalThis.frontmatterRan).toBeUndefined();
    expect(parsed.manifest).toMatchObject({ name: "tea", unreadable: [expect.stringContaining("never run")] });
  });

  it("reads ---json", () => {
    expect(parseSkill('---json\n{\n"name": "tea",\n"description": "Brew"\n}\n---\n').manifest).toMatchObject({
      name: "tea",
      description: "Brew",
    });
  });

  it("leaves prototypes alone", () => {
    const { manifest } = skill('__proto__: { polluted: 1 }\nmetadata: { "__proto__": { "polluted": 1 } }');
    for (const copy of [{}, manifest.frontmatter, Object.assign({}, manifest.metadata)])
      expect(copy.polluted).toBeUndefined();
  });
});

describe("limits", () => {
  const laughs = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`).join("\n");

  it.each([
    ["file-too-large", "2 MB", `---\n${"x".repeat(2 * 1024 * 1024)}`],
    ["frontmatter-too-large", "64 KB", `notes: ${"x".repeat(64 * 1024)}`],
    ["frontmatter-too-large", "1,000 spaces", `a: 1${"\n".repeat(60_000)}b: 2`],
    ["frontmatter-too-deep", "32 levels", `deep: ${"[".repeat(32)}${"]".repeat(32)}`],
    ["frontmatter-too-deep", "32 levels", `deep:\n${"- ".repeat(20_000)}x\nnext: 1`],
    ["frontmatter-too-deep", "32 levels", `metadata: '${'{"a":'.repeat(40)}1${"}".repeat(40)}'`],
    ["too-many-aliases", "256 KB", `a0: &a0 x\n${laughs}`],
  ])("%s names %s, and keeps the name and description", (code, limit, rest) => {
    const { manifest, diagnostics } = skill(`name: tea\ndescription: >\n  Brew\n  tea\n${rest}`);
    expect(diagnostics).toMatchObject([{ code, severity: "error", message: expect.stringContaining(limit) }]);
    expect(manifest).toMatchObject({
      name: "tea",
      description: "Brew tea",
      unreadable: [expect.stringContaining(limit)],
    });
  });

  it.each(["", "a", "aa"])("reads an oversized file's start as UTF-8, wherever it is cut (%#)", (shift) => {
    const bytes = Buffer.from(`---\nname: 茶\n---\n${shift}${"茶".repeat(1024 * 1024)}`);
    expect(parseSkill(bytes).manifest.name).toBe("茶");
  });

  it("reads 32 levels", () => {
    expect(skill(`deep: ${"[".repeat(31)}${"]".repeat(31)}`).manifest.unreadable).toEqual([]);
  });
});
