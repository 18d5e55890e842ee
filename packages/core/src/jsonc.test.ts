import { expect, test } from "vitest";
import { parseJsonc } from "./jsonc.js";

const SOURCE = { code: "bad", file: "a.json", advice: "Nothing was changed." };

test("reads comments, trailing commas and an empty file", () => {
  expect(parseJsonc('// a\n{ "b": [1,], }', SOURCE).value).toEqual({ b: [1] });
  expect(parseJsonc(" // a\n", SOURCE)).toEqual({ root: undefined, value: undefined });
});

test.each([
  ['{\r\n"a": 1\r  "b": 2}', 3, "a comma is missing before the item at column 3", "Add a comma"],
  ["'secret'", 1, "a single or curly quote stands at column 1", "Use straight"],
  ["{\n// a\n}", 2, "a comment starts at column 1", "Remove it"],
  ["[".repeat(200_000), 1, "nested too deeply", "Flatten"],
])("gives a mistake's line, cause and fix (%#)", (text, line, cause, fix) => {
  expect(() => parseJsonc(text, SOURCE, { disallowComments: true })).toThrow(
    expect.objectContaining({
      code: "bad",
      file: "a.json",
      line,
      message: expect.stringContaining(cause),
      fix: expect.stringMatching(`^${fix}.* Nothing was changed.$`),
    }),
  );
});
