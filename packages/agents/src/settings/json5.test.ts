import { editText } from "@skillyard/config/internal/edit";
import fc from "fast-check";
import JSON5 from "json5";
import { expect, test } from "vitest";
import { JSON5_SYNTAX, parseJson5 } from "./json5.js";

const edit = (text, path, value) => editText(text, { path, value }, "openclaw.json", JSON5_SYNTAX);

test("adding a key to any JSON5 changes only that, and removing it gives the same text", () => {
  const documents = fc.record({
    before: fc.jsonValue(),
    at: fc.dictionary(fc.string(), fc.jsonValue(), { minKeys: 1 }),
  });
  fc.assert(
    fc.property(documents, fc.constantFrom("", "\t"), (document, space) => {
      const text = JSON5.stringify(document, { space });
      const added = edit(text, ["at", "a new key of ours"], { on: true });
      const { before, at } = JSON5.parse(text);
      expect(JSON5.parse(added)).toEqual({ before, at: { ...at, "a new key of ours": { on: true } } });
      expect(edit(added, ["at", "a new key of ours"], undefined)).toBe(text);
    }),
  );
});

test("a mistake is placed, and not quoted", () => {
  expect(() => parseJson5("{\n  token: secret\n}", "openclaw.json")).toThrow(
    expect.objectContaining({ line: 2, message: "The file is not valid JSON5 at column 10, so no file was changed." }),
  );
});
