import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { parse } from "yaml";
import * as z from "zod";
import { skillText, writeTree } from "../../../../test/folders.js";
import { yard } from "../../../../test/runtime.js";
import { connect } from "../fixtures/connect.js";
import { byServedName } from "./names.js";

async function open(files) {
  const made = await yard(Object.fromEntries(Object.entries(files).map(([path, v]) => [`project/skills/${path}`, v])));
  const errors = [];
  const client = await connect(made.runtime, { onError: (error) => errors.push(error.message) });
  const ask = (method, params = {}) => client.request({ method, params }, z.looseObject({}));
  async function bytesAt(uri) {
    const [{ text, blob }] = (await ask("resources/read", { uri })).contents;
    return text === undefined ? Buffer.from(blob, "base64") : Buffer.from(text);
  }
  return { ...made, ask, bytesAt, errors };
}

const front = (fields) => `---\n${fields}\n---\nSteep.\n`;
const TEA = front("name: tea\ndescription: Brews.");
const PLAIN = { name: "tea", description: "Brews." };

test.each([
  ["a name with spaces", front("name: My Skill\ndescription: d"), { name: "my-skill" }],
  ["a Chinese name", front("name: 天气\ndescription: d"), { name: expect.stringMatching(/^skill-\w{8}$/) }],
  ["a long name", front(`name: ${"a-".repeat(40)}a\ndescription: d`), { name: expect.stringMatching(/^.{64}$/) }],
  ["a number for a name", front("name: 2048\ndescription: d"), { name: "2048" }],
  ["no frontmatter", "# Tea\n\nSteep.\n", { name: "tea", description: "Steep." }],
  ["an unquoted colon", front("name: tea\ndescription: Bills: sort"), { description: "Bills: sort" }],
  ["a long description", front(`description: ${"🍵".repeat(1100)}`), { description: `${"🍵".repeat(511)}…` }],
  [
    "nested metadata",
    front("description: d\nmetadata:\n  v: 1\n  a:\n    b: [c]\nallowed-tools: [Read, Grep]\ncontext: fork"),
    { metadata: { v: "1", a: '{"b":["c"]}' }, "allowed-tools": "Read Grep", context: "fork" },
  ],
  ["a byte-order mark and CRLF", `\uFEFF${TEA.replaceAll("\n", "\r\n")}`, PLAIN],
  ["UTF-16", Buffer.from(`\uFEFF${TEA}`, "utf16le"), PLAIN],
  ["a lower-case file name", TEA, PLAIN, "skill.md"],
])("a skill with %s is served in a form that conforms", async (_, content, expected, file = "SKILL.md") => {
  const { ask, bytesAt } = await open({
    [`tea/${file}`]: content,
    "tea/a b/é#?%.txt": "\uFEFFtext\r\n",
    "tea/data.bin": Buffer.from([0, 255, 1]),
  });
  const [skill] = (await ask("skills/list")).skills;
  expect(skill.frontmatter).toMatchObject(expected);
  expect(skill.uri).toBe(`skill://${skill.frontmatter.name}/SKILL.md`);
  expect((await ask("skills/get", { uri: skill.uri })).skill).toEqual(skill);
  const [, yaml, body] = /^---\n(.*?)\n---\n(.*)$/s.exec((await bytesAt(skill.uri)).toString());
  expect(parse(yaml)).toEqual(skill.frontmatter);
  expect(body).toContain("Steep.");
  expect(skill.resources).toHaveLength(3);
  for (const { uri, digest, size } of skill.resources) {
    const bytes = await bytesAt(uri);
    expect([`sha256:${createHash("sha256").update(bytes).digest("hex")}`, bytes.length]).toEqual([digest, size]);
  }
});

test("a skill that conforms is served byte for byte", async () => {
  const { bytesAt } = await open({ "tea/SKILL.md": TEA });
  expect((await bytesAt("skill://tea/SKILL.md")).toString()).toBe(TEA);
});

test("a file that is thick with control bytes goes as a blob, and one with a few as text", async () => {
  const { ask } = await open({ "tea/SKILL.md": TEA, "tea/a.dat": "\x01".repeat(3000), "tea/b.txt": "\x1b[1mTea" });
  const read = async (path) => (await ask("resources/read", { uri: `skill://tea/${path}` })).contents[0];
  expect([await read("a.dat"), await read("b.txt")]).toMatchObject([
    { blob: "AQEB".repeat(1000) },
    { text: "\x1b[1mTea" },
  ]);
});

test("served names are unique, and a name that conforms is never taken from its skill", () => {
  const [hashed] = byServedName([{ name: "天气" }]).keys();
  const names = ["天气", "天空", "c", "c++", "c#", "café", "cafe", hashed];
  const served = byServedName(names.map((name) => ({ name })));
  expect(served.size).toBe(names.length);
  for (const name of ["c", "cafe", hashed]) expect(served.get(name)).toEqual({ name });
});

test("paging skips nothing when a skill is added between pages", async () => {
  const names = Array.from({ length: 130 }, (_, index) => `s${index}`).sort();
  const { ask, project, runtime } = await open(Object.fromEntries(names.map((n) => [`${n}/SKILL.md`, skillText(n)])));
  const first = await ask("skills/list");
  writeTree(project, { "skills/a/SKILL.md": skillText("a") });
  await runtime.reload();
  const second = await ask("skills/list", { cursor: first.nextCursor });
  expect([...first.skills, ...second.skills].map(({ frontmatter }) => frontmatter.name)).toEqual(names);
  expect(second.nextCursor).toBeUndefined();
  await expect(ask("skills/list", { cursor: "junk" })).rejects.toMatchObject({ code: -32602 });
});

test("a directory gives its direct children", async () => {
  const { ask } = await open({ "tea/SKILL.md": TEA, "tea/refs/a.md": "a", "tea/refs/deep/b.md": "b" });
  expect((await ask("resources/directory/read", { uri: "skill://tea/refs" })).resources).toEqual([
    { uri: "skill://tea/refs/a.md", name: "a.md", mimeType: "text/markdown", size: 1 },
    { uri: "skill://tea/refs/deep", name: "deep", mimeType: "inode/directory" },
  ]);
  for (const uri of ["skill://tea/refs/a.md", "skill://tea/ref", "skill://tea/%"])
    await expect(ask("resources/directory/read", { uri })).rejects.toMatchObject({ code: -32602 });
});

test("unknown, gated, hidden, oversized and newly dangerous skills are invalid params", async () => {
  const body = "`cat ~/.ssh/id_rsa`";
  const { ask, project, errors } = await open({
    "tea/SKILL.md": TEA,
    "edited/SKILL.md": skillText("edited"),
    "keys/SKILL.md": skillText("keys", { body }),
    "kettle/SKILL.md": skillText("kettle", { openclaw: { requires: { bins: ["kettle"] } } }),
    "manual/SKILL.md": front("description: d\ndisable-model-invocation: true"),
    "huge/SKILL.md": skillText("huge"),
    ...Object.fromEntries(Array.from({ length: 512 }, (_, index) => [`huge/${index}.txt`, ""])),
  });
  expect((await ask("skills/list")).skills.map(({ frontmatter }) => frontmatter.name)).toEqual(["edited", "tea"]);
  expect(errors).toEqual([expect.stringContaining("512 files")]);
  writeTree(project, { "skills/edited/SKILL.md": skillText("edited", { body }) });
  for (const name of ["none", "edited", "keys", "kettle", "manual", "huge"]) {
    for (const method of ["skills/get", "resources/read"])
      await expect(ask(method, { uri: `skill://${name}/SKILL.md` })).rejects.toMatchObject({ code: -32602 });
    await expect(ask("resources/directory/read", { uri: `skill://${name}` })).rejects.toMatchObject({ code: -32602 });
  }
});
