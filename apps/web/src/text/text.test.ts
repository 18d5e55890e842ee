import { describe, expect, it } from "vitest";
import { reveal } from "./invisible.js";
import { targetOf } from "./links.js";
import { worstFirst } from "./notes.js";
import { fold, rowsOf } from "./rows.js";

describe("reveal", () => {
  it.each([
    ["\u202E", "U+202E"],
    ["\u200B", "U+200B"],
    ["\u{E0041}", "U+E0041"],
    ["\u3164", "U+3164"],
    ["\uFE0F", "U+FE0F"],
    ["\u001B", "U+001B"],
    ["\r", "U+000D"],
  ])("names %j", (character, code) => {
    expect(reveal(`a${character}b`)).toEqual([{ text: "a" }, { code }, { text: "b" }]);
  });

  it("leaves tabs, other scripts and an emoji's style alone", () => {
    expect(reveal("\t天气 שלום ⚠\uFE0F\n").every((piece) => "text" in piece)).toBe(true);
  });
});

describe("targetOf", () => {
  it("follows the web, mail and the skill's own files", () => {
    expect(targetOf("HTTPS://example.com", [])).toEqual({ url: "HTTPS://example.com" });
    expect(targetOf("mailto:a@example.com", [])).toEqual({ url: "mailto:a@example.com" });
    expect(targetOf("./my%20notes.md#top", ["my notes.md"])).toEqual({ file: "my notes.md", section: "top" });
  });

  it.each([
    ["b.md#Set-Up", { file: "docs/b.md", section: "set-up" }],
    ["../SKILL.md", { file: "SKILL.md" }],
    ["scripts/run.sh#L3", { file: "scripts/run.sh" }],
    ["%7BbaseDir%7D/scripts/", { file: "scripts/" }],
    [".", { file: "docs/" }],
    ["#%E8%8C%B6", { section: "茶" }],
    ["../../SKILL.md", undefined],
  ])("follows %s from a file in a folder", (href, target) => {
    expect(targetOf(href, ["SKILL.md", "docs/a.md", "docs/b.md", "scripts/run.sh"], "docs/a.md")).toEqual(target);
  });

  it.each(["javascript:void(0)", "data:text/html,x", "//example.com", "/users", "../a.md", "https:users", "%"])(
    "does not follow %s",
    (href) => expect(targetOf(href, ["a.md"])).toBeUndefined(),
  );
});

describe("a diff", () => {
  it("numbers both sides", () => {
    expect(rowsOf("a\r\nb\r\n", "b\r\nc")).toEqual([
      { kind: "removed", text: "a", before: 1 },
      { kind: "same", text: "b", before: 2, after: 1 },
      { kind: "added", text: "c", after: 2 },
    ]);
  });

  it("shows line ends where they are the change", () => {
    expect(rowsOf("a\n", "a\r\n").map(({ text }) => text)).toEqual(["a", "a\r"]);
  });

  it("folds no line that has a finding, changed or not", () => {
    const text = Array.from({ length: 30 }, (_, index) => `${index}\n`).join("");
    const shown = fold(rowsOf(text, text), new Set([15])).flatMap(({ folded, rows }) => (folded ? [] : rows));
    expect(shown.map(({ after }) => after)).toEqual([12, 13, 14, 15, 16, 17, 18]);
  });
});

it("puts the findings that flag a skill before others as severe", () => {
  const notes = [{ severity: "high", flags: true }, { severity: "critical" }, { severity: "critical", flags: true }];
  expect(worstFirst(notes)).toEqual(notes.toReversed());
});
