import { lstatSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { tempFolder } from "../../../../test/folders.js";
import { editJsonFile } from "../index.js";

async function edited(content, path, value) {
  const file = join(tempFolder({ "a.json": content }), "a.json");
  await editJsonFile(file, [{ path, value }]);
  return readFileSync(file);
}

it.each([
  ["an empty file", "", ["a", "b"], 1, '{\n  "a": {\n    "b": 1\n  }\n}\n'],
  ["only a comment", "// hi", ["a"], 1, '// hi\n{\n  "a": 1\n}\n'],
  ["a comment on the last line", '{\n  "a": 1 // why\n}', ["b"], 2, '{\n  "a": 1, // why\n  "b": 2\n}'],
  ["a trailing comma", '{\n    "a": 1, // x, y\n}', ["b"], 2, '{\n    "a": 1, // x, y\n    "b": 2,\n}'],
  ["tabs and CRLF", '{\r\n\t"a": 1\r\n}\r\n', ["b"], [2], '{\r\n\t"a": 1,\r\n\t"b": [\r\n\t\t2\r\n\t]\r\n}\r\n'],
  ["one line", '{ "a": [1] }', ["a", 1], 2, '{ "a": [1, 2] }'],
  ["a replaced value", '{ "a": /* x */ 1 /* y */ }', ["a"], 2, '{ "a": /* x */ 2 /* y */ }'],
  ["a null on the way", '{\n  "a": null\n}', ["a", "b"], 1, '{\n  "a": {\n    "b": 1\n  }\n}'],
  ["a removed last key", '{\n  "a": 1, // x\n  "b": 2\n}', ["b"], undefined, '{\n  "a": 1 // x\n}'],
  ["a removed first item", '{"a": [1,2]}', ["a", 0], undefined, '{"a": [2]}'],
  ["a removed first of spaced items", '{ "a": [1, 2] }', ["a", 0], undefined, '{ "a": [2] }'],
  ["a removed last of spaced keys", '{ "a": 1, "b": 2 }', ["b"], undefined, '{ "a": 1 }'],
  ["a removed line among mixed ends", '{\r\n  "a": 1,\r\n  "b": 2\n}', ["b"], undefined, '{\r\n  "a": 1\n}'],
  ["a removed only key", '{\n  "a": 1,\n}', ["a"], undefined, "{\n}"],
  ["nothing to remove", "{ }", ["a", "b"], undefined, "{ }"],
  ["a section written twice", '{"a":{"b":1},"a":{"b":2}}', ["a", "b"], 3, '{"a":{"b":1},"a":{"b":3}}'],
  ["a key in the first of two sections", '{"a":{"b":1},"a":{}}', ["a", "b"], 3, '{"a":{"b":3},"a":{}}'],
])("keeps the layout with %s", async (_name, before, path, value, after) => {
  expect(String(await edited(before, path, value))).toBe(after);
});

it.each([
  ["UTF-8 with a mark", (text) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16LE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text.replace("€", "\x80").replace("茶", "\\u8336"), "latin1")],
])("keeps %s", async (_name, encode) => {
  expect(await edited(encode('{"a": "é €"}'), ["b"], "茶")).toEqual(encode('{"a": "é €", "b": "茶"}'));
});

it.each([
  ["broken JSON", '{"a": ', "config-syntax"],
  ["a value in the way", '{"a": 1}', "edit-refused"],
  [
    "a stray byte after its mark",
    Buffer.concat([Buffer.from("\uFEFF{} // ééé"), Buffer.of(0xff)]),
    "config-unreadable",
  ],
])("leaves a file with %s as it is", async (_name, content, code) => {
  const dir = tempFolder({ "a.json": content });
  const edits = [
    { path: ["first"], value: 1 },
    { path: ["a", "b"], value: 1 },
  ];
  await expect(editJsonFile(join(dir, "a.json"), edits)).rejects.toMatchObject({ code });
  expect(readFileSync(join(dir, "a.json"))).toEqual(Buffer.from(content));
  expect(readdirSync(dir)).toEqual(["a.json"]);
});

it("writes through a link, and takes over the lock of a writer that crashed", async () => {
  const dir = tempFolder({ "real.json": "{}", "a.json": { link: "real.json" }, "real.json.lock/": "" });
  utimesSync(join(dir, "real.json.lock"), 0, 0);
  await editJsonFile(join(dir, "a.json"), [{ path: ["a"], value: 1 }]);
  expect(lstatSync(join(dir, "a.json")).isSymbolicLink()).toBe(true);
  expect(JSON.parse(readFileSync(join(dir, "real.json"), "utf8"))).toEqual({ a: 1 });
});
