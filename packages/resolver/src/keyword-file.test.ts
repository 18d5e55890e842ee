import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { tempFolder } from "../../../test/folders.js";
import { bodyPaths, readKeywordFile } from "./index.js";

const read = (content) =>
  readKeywordFile(join(tempFolder({ "config.json": content }), "config.json"), { home: "/home/ann" });
const skills = (...lines) => `{ "skills": {\n${lines.join(",\n")}\n} }`;

describe("readKeywordFile", () => {
  it("expands ~, and takes other paths from the file's folder", async () => {
    const map = await read(
      skills(
        '"weather": { "keywords": ["forecast"], "slug": "sky", "paths": ["~/w/SKILL.md", "w/SKILL.md", "/w.md"] }',
      ),
    );
    const paths = ["/home/ann/w/SKILL.md", join(map.file, "../w/SKILL.md"), "/w.md"];
    expect(map.entries).toEqual([{ name: "weather", slug: "sky", keywords: ["forecast"], paths }]);
    expect(map.diagnostics).toEqual([]);
  });

  it("finds the file itself under ~", async () => {
    const home = tempFolder({ "k.json": skills() });
    expect(await readKeywordFile("~/k.json", { home })).toEqual({
      file: join(home, "k.json"),
      entries: [],
      diagnostics: [],
    });
  });

  it("takes a scalar for a list, a number for text, and the name for a slug", async () => {
    const { entries } = await read(
      skills('"a": { "keywords": "tea", "paths": "/a.md" }', '"b": { "keywords": [404], "slug": null }'),
    );
    expect(entries).toEqual([
      { name: "a", slug: "a", keywords: ["tea"], paths: ["/a.md"] },
      { name: "b", slug: "b", keywords: ["404"], paths: [] },
    ]);
  });

  it("keeps the file's order, whatever the names", async () => {
    const names = ["tea", "2048", "__proto__", "7", "constructor"];
    const { entries } = await read(skills(...names.map((name) => `"${name}": { "keywords": ["x"] }`)));
    expect(entries.map((entry) => entry.name)).toEqual(names);
  });

  const clean = skills('"café": { "keywords": ["crème"] }');
  it.each([
    ["a byte-order mark", `\uFEFF${clean}`],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(clean, "latin1")],
    ["comments and trailing commas", '// mine\n{ "skills": { /* a */ "café": { "keywords": ["crème",], }, }, }'],
  ])("reads a file with %s", async (_, content) => {
    expect((await read(content)).entries).toEqual([{ name: "café", slug: "café", keywords: ["crème"], paths: [] }]);
  });

  it.each([
    ["missing.json", "it does not exist"],
    [".", "it is a folder"],
  ])("says why %s cannot be read", async (name, cause) => {
    const file = join(tempFolder(), name);
    await expect(readKeywordFile(file)).rejects.toMatchObject({
      code: "keywords-unreadable",
      message: expect.stringContaining(cause),
      fix: expect.any(String),
      file,
    });
  });

  it("refuses UTF-16 without a mark, and says why", async () => {
    await expect(read(Buffer.from(skills(), "utf16le"))).rejects.toMatchObject({
      code: "keywords-unreadable",
      message: expect.stringContaining("zero bytes"),
    });
  });

  it.each([
    ["a comma is missing", '{ "skills": {\r\n"a": {}\r\n"b": {} } }', 3],
    ["a backslash starts no valid escape", skills(String.raw`"a": { "paths": "C:\skills" }`), 2],
    ["a } is missing", '{ "skills": {\n', 2],
    ["is empty", "", 1],
    ['no "skills" object', '{ "weather": {} }', 1],
    ['no "skills" object', '{\n"skills": [] }', 2],
    ['no "skills" object', "[]", 1],
    ["nested too deeply", "[".repeat(200_000), 1],
  ])("refuses a broken file, with the line: %s", async (cause, content, line) => {
    await expect(read(content)).rejects.toMatchObject({
      code: "keywords-invalid",
      message: expect.stringContaining(cause),
      file: expect.stringMatching(/config\.json$/),
      fix: expect.stringMatching(/"skills"|comma|backslash|Close each|Flatten/),
      line,
    });
  });

  it.each([
    ['"tea"', "it is not an object", 2],
    ["{}", 'it has no "keywords"', 2],
    ['{ "keywords": ["a",\n{}] }', '"keywords" must be text or a list', 3],
    ['{ "keywords": "a",\n"paths": true }', '"paths" must be text or a list', 3],
    ['{ "keywords": "a",\n"slug": [] }', '"slug" must be text', 3],
  ])("leaves out the entry %j, and keeps the others", async (entry, cause, line) => {
    const { entries, diagnostics, file } = await read(skills(`"bad": ${entry}`, '"good": { "keywords": "x" }'));
    expect(entries.map(({ name }) => name)).toEqual(["good"]);
    expect(diagnostics).toMatchObject([
      { severity: "error", skill: "bad", file, line, message: expect.stringContaining(cause) },
    ]);
  });

  it.each(["../x", "..", ".", "", "/etc", "a/b", "..\\x", "C:x"])(
    "refuses %j as a slug, or as a name that stands for one",
    async (slug) => {
      const quoted = JSON.stringify(slug);
      const map = await read(skills(`"a": { "keywords": "x", "slug": ${quoted} }`, `${quoted}: { "keywords": "x" }`));
      expect(map.entries).toEqual([]);
      expect(map.diagnostics).toMatchObject([2, 3].map((line) => ({ code: "invalid-slug", line })));
    },
  );

  it("warns of a mistyped field, a keyword that cannot match and a repeated name", async () => {
    const map = await read(
      skills('"a": { "keywords": "old", "path": "x.md", "note": "mine" }', '"a": { "keywords": ["?!", "new"] }'),
    );
    expect(map.entries).toMatchObject([{ keywords: ["new"] }]);
    expect(map.diagnostics).toMatchObject([
      { code: "unknown-keyword-field", line: 2, fix: 'Did you mean "paths"?' },
      { code: "empty-keyword", line: 3 },
      { code: "duplicate-keyword-entry", line: 3 },
    ]);
  });
});

it("looks for a body in the entry's paths, then under each skills folder, and nowhere twice", () => {
  const entry = { name: "weather", slug: "sky", keywords: [], paths: ["/z.md", "/b/sky/SKILL.md"] };
  expect(bodyPaths(entry, ["/c", "/b", "/a"])).toEqual([
    "/z.md",
    "/b/sky/SKILL.md",
    "/c/sky/SKILL.md",
    "/a/sky/SKILL.md",
  ]);
});
