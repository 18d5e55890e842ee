import { chownSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../../../../test/folders.js";
import { canWriteCacheFile, DamagedCache, openCacheFile, writeCacheFile } from "./cache-file.js";

const BLOCK = 16 * 1024;

test("bytes that were read stay as they are when the file is replaced and read further", () => {
  const path = join(tempFolder(), "a");
  writeCacheFile(path, Buffer.alloc(4 * BLOCK, "a"));
  const file = openCacheFile(path);
  const [first, third] = [file.read(0, 3), file.read(2 * BLOCK, 3)];
  writeCacheFile(path, Buffer.alloc(4 * BLOCK, "b"));
  expect(() => file.read(BLOCK, 3)).toThrow(DamagedCache);
  expect(() => file.read(0, 4 * BLOCK)).toThrow(DamagedCache);
  expect([first, third, file.read(2 * BLOCK, 3)].map(String)).toEqual(["aaa", "aaa", "aaa"]);
});

test("trying whether a file can be written leaves none", () => {
  const dir = tempFolder({ file: "" });
  expect([join(dir, "a"), join(dir, "file/a")].map(canWriteCacheFile)).toEqual([true, false]);
  expect(readdirSync(dir)).toEqual(["file"]);
});

test("root writes nothing into another user's home, while its owner does", () => {
  const home = tempFolder();
  const isRoot = process.geteuid?.() === 0;
  if (isRoot) chownSync(home, 1234, 1234);
  writeCacheFile(join(home, ".skillyard/cache/a"), Buffer.from("a"));
  expect(readdirSync(home)).toEqual(isRoot ? [] : [".skillyard"]);
});
