import { expect, it } from "vitest";
import { editedContent, shownText } from "./line-ends.js";

/** The content after an edit that leaves the cursor at the `|`. */
const edited = (content: string, text: string) => editedContent(content, text.replace("|", ""), text.indexOf("|"));

it.each([
  ["a key", "a\nb\r\nc\n", "ax|\nb\nc\n", "ax\nb\r\nc\n"],
  ["a key on the odd line", "a\nb\r\nc\n", "a\nbx|\nc\n", "a\nbx\r\nc\n"],
  ["a lone CR", "a\rb\nc", "a\nb\nc!|", "a\rb\nc!"],
  ["Enter among LFs", "a\nb\r\nc\n", "a\nb\nc\n|\n", "a\nb\r\nc\n\n"],
  ["Enter among CRLFs", "a\r\nb\nc\r\n", "a\n|\nb\nc\n", "a\r\n\r\nb\nc\r\n"],
  ["Enter in one line", "a", "a\n|", "a\n"],
  ["removing the first of two empty lines", "a\n\r\n\nb", "a\n|\nb", "a\n\nb"],
  ["removing the second", "a\n\r\n\nb", "a\n\n|b", "a\n\r\nb"],
  ["pasting over everything", "a\nb\r\nc\nd\r\ne\n", "new\na\nb\nc\nD\ne\n|", "new\na\nb\r\nc\nD\r\ne\n"],
  ["an undo that leaves the cursor elsewhere", "a\r\nb\ncx\n", "|a\nb\nc\n", "a\r\nb\nc\n"],
  ["emptying the line between a CR and an LF", "a\rb\nc", "a\n|\nc", "a\r\r\nc"],
  ["typing at the very start", "\uFEFFa\r\n", "x|a\n", "\uFEFFxa\r\n"],
  ["pasting a second byte-order mark", "\uFEFFa", "\uFEFFb|", "\uFEFFb"],
])("keeps the other bytes on %s", (_, content, text, expected) => {
  expect(edited(content, text)).toBe(expected);
});

it("shows what was typed, and keeps all around it, for every small file and edit", () => {
  const parts = ["", "a", "\n", "\r\n", "\r"];
  const contents = parts.flatMap((a) => parts.flatMap((b) => parts.flatMap((c) => parts.map((d) => a + b + c + d))));
  for (const content of new Set(contents)) {
    const units = content.match(/\r\n|./gs) ?? [];
    const shown = shownText(content);
    for (let from = 0; from <= units.length; from++) {
      const typed = editedContent(content, `${shown.slice(0, from)}x${shown.slice(from)}`, from + 1);
      expect(typed).toBe(units.toSpliced(from, 0, "x").join(""));
      for (let to = from; to <= units.length; to++) {
        for (const insert of ["", "\n", "x\ny"]) {
          const text = shown.slice(0, from) + insert + shown.slice(to);
          expect(shownText(editedContent(content, text, from + insert.length))).toBe(text);
        }
      }
    }
  }
});
