import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { create, Header } from "tar";
import { expect, it } from "vitest";
import { tempFolder } from "../../../test/folders.js";
import { zipOf } from "../../../test/zip.js";
import { unpack } from "./index.js";

// Node cannot write bzip2. These tars hold `a`: the text "tea", and a million zeros.
const BZIP2 = Buffer.from(
  "QlpoOTFBWSZTWTXmhLYAAGz7gMmAAADAAG0AAADiAB4ACAggAFQyjQAAyCSaoMR6INH2KjQgeiEIt3NCeLUQIgIJYnAjDRVBrNnpE654bVWahJA+LuSKcKEga80JbA==",
  "base64",
);
const BZIP2_ZEROS = Buffer.from(
  "QlpoOTFBWSZTWRKd0q8AHt3bgMiAQABvACAA4AAeAAAIIAB0G1NJNAxD1BFQm1NMINN9xNFRFZUEAUVv5BitpEIAorBHLB9NCeoSc3y7TKm2dktfeVVXQAhAfi7kinChICU7pV4=",
  "base64",
);

function tarOf(...entries) {
  const blocks = entries.flatMap(({ text = "", ...fields }) => {
    const header = new Header({ type: "File", mode: 0o644, size: text.length, ...fields });
    header.encode();
    return [header.block, Buffer.from(text), Buffer.alloc(-text.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

const link = (path, linkpath, type = "SymbolicLink") => ({ path, linkpath, type });
const TEA = { path: "a", text: "tea" };
const BIG = { path: "a", text: "x".repeat(6000) };

async function unpacked(archive, options = {}) {
  const root = tempFolder({ archive });
  await unpack(join(root, "archive"), { to: join(root, "out"), ...options });
  return join(root, "out");
}

it.each([
  ["tar", tarOf(TEA)],
  ["tar.gz", gzipSync(tarOf(TEA))],
  ["tar.bz2", BZIP2],
  ["zip", zipOf({ a: "tea" })],
])("knows %s by its content", async (_, archive) => {
  expect(readFileSync(join(await unpacked(archive), "a"), "utf8")).toBe("tea");
});

it("takes ./ prefixes, long names and links inside, and drops macOS's files", async () => {
  const long = `${"茶".repeat(70)}.md`;
  const cwd = tempFolder({ [`top/${long}`]: "tea", "top/._x": "", "top/docs/alias": { link: `../${long}` } });
  const out = await unpacked(await create({ cwd, gzip: true }, ["./"]).concat(), { stripComponents: 1 });
  expect(readdirSync(out).sort()).toEqual(["docs", long]);
  expect(readFileSync(join(out, "docs/alias"), "utf8")).toBe("tea");
});

it("takes zips from Windows and macOS", async () => {
  const out = await unpacked(zipOf({ "tea\\": "", "tea\\茶.md": "tea", "__MACOSX/tea/._a": "" }));
  expect(readdirSync(out, { recursive: true })).toEqual(["tea", "tea/茶.md"]);
});

it("keeps the executable bit but not setuid, and copies hard links", async () => {
  const tar = tarOf({ ...TEA, mode: 0o6755 }, link("b", "a", "Link"));
  for (const [archive, name] of [
    [tar, "a"],
    [tar, "b"],
    [zipOf({ a: { text: "", mode: 0o104755 } }), "a"],
  ]) {
    expect(statSync(join(await unpacked(archive), name)).mode & 0o7100).toBe(0o100);
  }
});

it.each([
  ["unsafe-archive", "..", tarOf(TEA, { path: "b/../../x" })],
  ["unsafe-archive", "a backslash", tarOf({ path: "..\\x" })],
  ["unsafe-archive", "a drive", zipOf({ "C:\\x": "" })],
  ["unsafe-archive", "a zip's ..", zipOf({ "..\\x": "" })],
  ["unsafe-archive", "a link out", tarOf(link("a", ".."))],
  ["unsafe-archive", "a zip's link out", zipOf({ a: { text: "../archive", mode: 0o120777 } })],
  ["unsafe-archive", "a link through a link", tarOf(link("d/up", ".."), link("b", "d/up/.."))],
  ["unsafe-archive", "an entry below a link", tarOf(link("a", "."), link("a/b", ".."))],
  ["unsafe-archive", "a hard link out", tarOf(link("a", "../archive", "Link"))],
  ["unsafe-archive", "a hard link to a link", tarOf(link("d/a", ".."), link("b", "d/a", "Link"))],
  ["unsafe-archive", "a pipe", tarOf({ path: "a", type: "FIFO" })],
  ["unsafe-archive", "a device", zipOf({ a: { text: "", mode: 0o020644 } })],
  ["unsafe-archive", "a duplicate", tarOf(TEA, { path: "./a" })],
  ["archive-too-large", "many files", zipOf({ a: "", b: "", c: "", d: "" })],
  ["archive-too-large", "a zip bomb", zipOf({ a: Buffer.alloc(1e6) })],
  ["archive-too-large", "a bzip2 bomb", BZIP2_ZEROS],
  ["archive-too-large", "a bomb after the end", gzipSync(Buffer.concat([tarOf(TEA), Buffer.alloc(3e6)]))],
  ["archive-too-large", "hard-linked copies", tarOf(BIG, link("b", "a", "Link"))],
  ["corrupt-archive", "a false size", zipOf({ a: { text: Buffer.alloc(1e6), size: 5 } })],
  ["corrupt-archive", "a false checksum", zipOf({ a: { text: "tea", crc: 1 } })],
  ["corrupt-archive", "a cut zip", zipOf({ a: "tea" }).subarray(0, -9)],
  ["corrupt-archive", "a tar cut in a file", tarOf(BIG).subarray(0, 2000)],
  ["corrupt-archive", "a tar cut between files", tarOf(TEA, { path: "b" }).subarray(0, 1024)],
  ["corrupt-archive", "a damaged header", tarOf(TEA, { path: "b" }).fill(65, 1030, 1040)],
  ["corrupt-archive", "a cut gzip", gzipSync(tarOf(TEA)).subarray(0, -4)],
  ["corrupt-archive", "a cut bzip2", BZIP2.subarray(0, -12)],
  ["corrupt-archive", "two layers", gzipSync(gzipSync(tarOf(TEA)))],
  ["not-an-archive", "a page", "<html>"],
])("gives %s for %s, and leaves nothing", async (code, _, archive) => {
  const root = tempFolder({ archive });
  const result = unpack(join(root, "archive"), { to: join(root, "out"), maxFiles: 3, maxBytes: 10_000 });
  await expect(result).rejects.toMatchObject({ code });
  expect(readdirSync(root)).toEqual(["archive"]);
});

it("reports a cut gzip whose file is read and closed long before it is decompressed", async () => {
  const archive = gzipSync(tarOf({ path: "a", text: "x".repeat(4e6) })).subarray(0, -4);
  await expect(unpacked(archive)).rejects.toMatchObject({ code: "corrupt-archive" });
});

it("refuses an absolute path", async () => {
  const path = join(tempFolder(), "x");
  await expect(unpacked(tarOf({ path }))).rejects.toThrow("absolute");
  expect(existsSync(path)).toBe(false);
});

it("leaves a folder that is in use alone", async () => {
  const to = tempFolder({ mine: "" });
  await expect(unpacked(tarOf(TEA), { to })).rejects.toMatchObject({ code: "target-not-empty" });
  expect(readdirSync(to)).toEqual(["mine"]);
});
