import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { LIMITS } from "@skillyard/core";
import { encodeFile } from "@skillyard/team";
import { describe, expect, it } from "vitest";
import { tempFolder } from "../../../../../test/folders.js";
import { zipOf } from "../../../../../test/zip.js";
import { uploadOfArchive } from "./archives.js";
import { checkFiles, decodeContent } from "./uploads.js";

const file = (path: string, bytes = Buffer.from("x")) => ({ path, bytes, executable: false });
const check = (...paths: string[]) =>
  checkFiles(
    paths.map((path) => file(path)),
    undefined,
  );

describe("uploaded files", () => {
  it.each([
    [["../x"], 'has ".."'],
    [["a/../../x"], 'has ".."'],
    [["/x"], "is absolute"],
    [["C:/x"], "is absolute"],
    [["a\\b"], "backslash"],
    [["a\nb"], "control character"],
    [["a\u202Eb"], "control character"],
    [[".GIT/config"], "git's own folder"],
    ...["docs/aux.md", "NUL/a", "what?.md", "at 10:30.png", "notes."].map((path) => [[path], "Windows cannot have"]),
    [["a//b"], "empty name"],
    [[""], "empty name"],
    [["n".repeat(256)], "too long"],
    [["a", "./a"], "twice"],
    [["a", "A"], "same name"],
    [["Docs/a", "docs/b"], "same name"],
    [["caf\u00E9", "cafe\u0301"], "same name"],
    [["a", "a/b"], "both a file and a folder"],
  ])("refuses %j", (paths, cause) => {
    expect(() => check("SKILL.md", ...paths)).toThrow(cause);
  });

  it("drops ignored names, and strips a single top folder", () => {
    const { files, folder } = check(".DS_Store", "tea/SKILL.md", "tea/.git/config", "./tea/scripts/a.sh");
    expect([folder, files.map(({ path }) => path)]).toEqual(["tea", ["SKILL.md", "scripts/a.sh"]]);
  });

  it.each([[[]], [["README.md"]], [["a/SKILL.md", "b/SKILL.md"]]])("needs a SKILL.md at the top of %j", (paths) => {
    expect(() => check(...paths)).toThrow("no SKILL.md");
  });

  it("holds a skill's limits", () => {
    const many = (count: number, path: (n: number) => string) => Array.from({ length: count }, (_, n) => path(n));
    const sized = (path: string, size: number) => file(path, Buffer.alloc(size));
    expect(check("SKILL.md", ...many(1999, String)).files).toHaveLength(2000);
    expect(() => check("SKILL.md", ...many(2000, String))).toThrow("2000 files");
    expect(() => check("SKILL.md", ...many(1001, (n) => `${n}/a/b`))).toThrow("2000 folders");
    expect(() => checkFiles([sized("SKILL.md", LIMITS.skillFileBytes + 1)], "tea")).toThrow("2 MB");
    expect(() => checkFiles([file("SKILL.md"), sized("data", LIMITS.skillBytes)], "tea")).toThrow("64 MB");
  });

  const decoded = (content) => Buffer.concat([...decodeContent(content)]);

  it("gives back the very bytes, wherever a slice ends", () => {
    const long = [Buffer.from(`a${"😀".repeat(100_000)}`), randomBytes(200_000)];
    for (const bytes of [Buffer.from("\uFEFFa\r\n"), Buffer.from("\uFEFFa", "utf16le"), Buffer.alloc(0), ...long])
      expect(decoded(encodeFile(file("SKILL.md", bytes))).equals(bytes)).toBe(true);
    const wrapped = long[1].toString("base64").replace(/.{75}/g, "$&\n");
    expect(decoded({ path: "a", content: wrapped, encoding: "base64" }).equals(long[1])).toBe(true);
  });

  it.each(["# Tea!", "YQ==YQ==", "YWJjZ"])("refuses %j as base64", (content) => {
    expect(() => decoded({ path: "SKILL.md", content, encoding: "base64" })).toThrow("not base64");
  });
});

describe("an uploaded archive", () => {
  const unpacked = (body: Buffer, name: string) => uploadOfArchive(join(tempFolder({ body }), "body"), name);

  it("keeps modes, and is named for its top folder or else its file", async () => {
    const zip = zipOf({ "tea/SKILL.md": "Hi", "tea/a.sh": { text: "echo", mode: 0o100755 }, "__MACOSX/._a": "" });
    expect(await unpacked(zip, "x.zip")).toMatchObject({
      folder: "tea",
      files: [{ path: "SKILL.md" }, { path: "a.sh", executable: true }],
    });
    expect((await unpacked(zipOf({ "SKILL.md": "Hi" }), "mint.tar.gz")).folder).toBe("mint");
  });

  it.each([
    ["a page", Buffer.from("<html>"), "not-an-archive"],
    ["a path that climbs", zipOf({ "SKILL.md": "Hi", "../x": "" }), "unsafe-archive"],
    ["a broken link", zipOf({ "SKILL.md": "Hi", link: { text: "gone", mode: 0o120777 } }), "unsafe-archive"],
    ["half an archive", zipOf({ "SKILL.md": "Hi" }).subarray(0, 40), "corrupt-archive"],
  ])("refuses %s", async (_, bytes, code) => {
    await expect(unpacked(bytes, "x.zip")).rejects.toMatchObject({ status: 400, code });
  });
});
