import { expect, test } from "vitest";
import { bytesOn, readEdits, sideOf, writeEdit } from "./format.js";
import { mergeEdits } from "./merge.js";

const PIECES = [
  "a\n",
  "b\n",
  "\n",
  "tea",
  " \n",
  "-- x\n",
  "++ y\n",
  "@@ z\n",
  "diff --git a/x b/x\n",
  "\\ No\n",
  "é\u2028\f",
  "base64\n",
];
const FORMS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(text.replace("\n", "\r\n")),
  (text) => Buffer.from(text, "utf16le"),
  (text) => Buffer.from(text, "latin1"),
];
const file = (text, path = "a b/c.md", executable = false) =>
  text === undefined ? undefined : { path, bytes: Buffer.from(text), executable };
const editOf = async (old, now) => readEdits(await writeEdit((old ?? now).path, old && sideOf(old), old?.bytes, now));

test("any edit of any file comes back byte for byte, from a patch that holds no CR", async () => {
  let seed = 7;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const any = () => {
    const text = Array.from({ length: below(14) }, () => PIECES[below(PIECES.length)]).join("");
    return file(FORMS[below(2) ? 0 : below(FORMS.length)](text), "a b/c.md", below(4) === 0);
  };
  for (let round = 0; round < 1500; round++) {
    const [old, now] = [below(8) ? any() : undefined, any()];
    const edits = await editOf(old, now);
    expect(edits, JSON.stringify(edits)).toMatchObject([{ path: now.path, old: old && sideOf(old), now: sideOf(now) }]);
    const [edit] = edits;
    expect(edit.text).not.toContain("\r");
    expect(await bytesOn("now", edit, old?.bytes), edit.text).toEqual(now.bytes);
    if (old && !edit.text.includes("\nbase64\n"))
      expect(await bytesOn("old", edit, now.bytes), edit.text).toEqual(old.bytes);
  }
});

const BASE = "1\n2\n3\n4\n5\n";
test.each([
  ["other lines", BASE, "one\n2\n3\n4\n5\n", "1\n2\n3\n4\nfive\n", "one\n2\n3\n4\nfive\n", 0],
  ["neighbouring lines", BASE, "one\n2\n3\n4\n5\n", "1\ntwo\n3\n4\n5\n", "one\ntwo\n3\n4\n5\n", 0],
  ["the same edit", BASE, "one\n", "one\n", "one\n", 0],
  ["upstream's line ends", BASE, "one\n2\n3\n4\n5\n", BASE.replaceAll("\n", "\r\n"), "one\r\n2\r\n3\r\n4\r\n5\r\n", 0],
  ["one line", BASE, "one\n2\n3\n4\nfive\n", "uno\n2\n3\n4\n5\n", "uno\n2\n3\n4\nfive\n", 1],
  ["a removal", BASE, undefined, BASE, undefined, 0],
  ["a removal of what upstream changes", BASE, undefined, "new", "new", 1],
  ["an edit of what upstream removes", BASE, "mine", undefined, undefined, 1],
  ["two additions", undefined, "mine", "theirs", "theirs", 1],
  ["binary files", "\0", "\0mine", "\0theirs", "\0theirs", 1],
])("merging %s", async (_, base, ours, theirs, expected, conflicts) => {
  const upstream = theirs === undefined ? [] : [file(theirs)];
  const merged = await mergeEdits(await editOf(file(base), file(ours)), upstream, async () => file(base)?.bytes);
  expect([merged.files.map(({ bytes }) => String(bytes))[0], merged.conflicts.length]).toEqual([expected, conflicts]);
  expect((await mergeEdits(readEdits(merged.patch), upstream, async () => undefined)).files).toEqual(merged.files);
});

test("a conflict is placed by its line in the patched file", async () => {
  const edits = await editOf(file(BASE), file("a\nb\n1\n2\n3\nfour\n5\n"));
  const { conflicts } = await mergeEdits(edits, [file("1\n2\n3\nvier\n5\n")], async () => file(BASE).bytes);
  expect(conflicts).toMatchObject([{ line: 6, ours: "four", theirs: "vier" }]);
});
