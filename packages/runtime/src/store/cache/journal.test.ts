import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../../../../test/folders.js";
import { Journal } from "./journal.js";

function place() {
  const dir = join(tempFolder({}), "skills/version");
  const open = (name = "a") => new Journal(join(dir, name));
  const add = (key: string, value: string) => {
    const journal = open();
    journal.get(key);
    journal.set(key, value);
    journal.save();
  };
  return { open, add, files: () => readdirSync(dir).map((name) => join(dir, name)) };
}

test("writers at once lose nothing, each in one private file, and another journal sees none of it", () => {
  const { open, files } = place();
  const writers = [open(), open()];
  for (const [index, journal] of writers.entries()) {
    journal.get("any");
    for (const key of ["tea", "milk"]) journal.set(key + index, key);
  }
  for (const journal of writers) journal.save();
  expect(["tea0", "milk1"].map((key) => open().get(key))).toEqual(["tea", "milk"]);
  expect(open("b").get("tea0")).toBeUndefined();
  expect(new Set(files().map((file) => statSync(file).mode & 0o777))).toEqual(new Set([0o600]));
});

test("a damaged file costs only its own entries", () => {
  const { open, add, files } = place();
  add("tea", "green");
  const [file] = files();
  writeFileSync(file, readFileSync(file, "latin1").replace("green", "black"), "latin1");
  add("milk", "oat");
  expect(["tea", "milk"].map((key) => open().get(key))).toEqual([undefined, "oat"]);
});

test("files are merged before they pile up", () => {
  const { open, add, files } = place();
  const keys = Array.from({ length: 100 }, (_, index) => `key ${index}`);
  for (const key of keys) add(key, key);
  expect(files().length).toBeLessThanOrEqual(64);
  const journal = open();
  expect(keys.map((key) => journal.get(key))).toEqual(keys);
});

test("past its size it forgets the oldest", () => {
  const journal = new Journal(undefined);
  for (let index = 0; index < 20; index++) journal.set(String(index), "x".repeat(1024 * 1024));
  expect(["0", "19"].map((key) => journal.get(key) !== undefined)).toEqual([false, true]);
});
