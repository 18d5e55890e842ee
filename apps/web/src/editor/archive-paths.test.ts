import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { tarballOf } from "../../../../test/tar.js";
import { zipOf } from "../../../../test/zip.js";
import { archivePaths } from "./archive-paths.js";

const pathsIn = async (...parts: Uint8Array[]) => (await archivePaths(new Blob(parts))).sort();
const LONG = `${"deep/".repeat(60)}天气/.env`;
const TREE = { "tea/SKILL.md": "x".repeat(100_000), [`tea/${LONG}`]: "x", "tea/node_modules/a/.npmrc": "x" };
const BZIP2 = readFileSync(new URL("fixtures/with-env.tar.bz2", import.meta.url));

it("gives the paths that the skill would have, in every format", async () => {
  const gzip = tarballOf(TREE);
  const tar = gunzipSync(gzip);
  const archives = [
    [zipOf({ ...TREE, "tea/": "", "__MACOSX/tea/._prod.env": "" })],
    [tar],
    [tar.subarray(0, -512)],
    [gzip],
    [gzip, Buffer.alloc(10_000)],
    [gzipSync(tar.subarray(0, 1000)), gzipSync(tar.subarray(1000))],
    [gzipSync(tar, { level: 0 })],
  ];
  for (const parts of archives) expect(await pathsIn(...parts)).toEqual(["SKILL.md", LONG]);
  expect(await pathsIn(BZIP2)).toEqual([".env", "SKILL.md"]);
  expect(await pathsIn(zipOf({ "./SKILL.md": "", ".ssh\\work": "" }))).toEqual([".ssh/work", "SKILL.md"]);
});

it("refuses what it cannot read to the end", async () => {
  const gzip = tarballOf(TREE);
  for (const whole of [zipOf(TREE), gzip, gunzipSync(gzip), BZIP2])
    await expect(pathsIn(whole.subarray(0, whole.length / 2))).rejects.toMatchObject({ code: "corrupt-archive" });
  await expect(pathsIn(gzipSync("KEY=made-up"))).rejects.toMatchObject({ code: "corrupt-archive" });
  for (const text of ["", "Some notes."])
    await expect(pathsIn(Buffer.from(text))).rejects.toMatchObject({ code: "not-an-archive" });
  const zeros = gzipSync(Buffer.alloc(10 * 1024 ** 2));
  await expect(pathsIn(...Array(14).fill(zeros))).rejects.toMatchObject({ code: "archive-too-large" });
});
