import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../../test/folders.js";
import { readStoredFile, type StoredFormat, storedText } from "./stored-file.js";

const TEAS: StoredFormat<string> = {
  name: "list of teas",
  code: "teas",
  version: 2,
  repair: "Remove it.",
  decode: ({ tea }) => (typeof tea === "string" ? tea : undefined),
};

test("reads every version up to the newest, and takes an absent file for none", () => {
  const dir = tempFolder({ one: storedText(1, { tea: "green" }), two: storedText(2, { tea: "black" }) });

  const read = ["one", "two", "three", "one/below"].map((name) => readStoredFile(join(dir, name), TEAS));

  expect(read).toEqual(["green", "black", undefined, undefined]);
});

test.each([
  ['{"tea": secret', "teas-unreadable", "it is not JSON."],
  ['{"tea": "green"}', "teas-unreadable", 'it has no "version".'],
  ['{"version": 0, "tea": "green"}', "teas-unreadable", 'it has no "version".'],
  ['{"version": 1}', "teas-unreadable", "it is not well formed."],
  ['{"version": 3, "tea": "green"}', "teas-newer", "the 2 that this Skillyard reads."],
])("refuses %s", (text, code, ending) => {
  const file = join(tempFolder({ teas: text }), "teas");

  expect(() => readStoredFile(file, TEAS)).toThrow(
    expect.objectContaining({ code, file, message: expect.stringContaining(ending) }),
  );
});

test("opens nothing but a regular file, since a pipe might never end", () => {
  expect(() => readStoredFile(tempFolder({}), TEAS)).toThrow("it is not a regular file");
});
