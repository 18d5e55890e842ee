import { compareText, formatBytes, isIgnoredName, LIMITS, type SkillFile } from "@skillyard/core";
import { mainFileOf } from "@skillyard/core/internal";
import type { FileContent } from "@skillyard/team/api";
import { windowsFaultOf } from "@skillyard/transfer/internal";
import { type HttpError, httpError } from "../../http.js";
import { type Hashed, hashFiles } from "../storage/blobs.js";

/** Files that can be written to a folder on any laptop and read back as the same digest. */
export interface Checked<File> {
  files: File[];
  /** The name of a skill that states none. */
  folder: string | undefined;
}

/** Checked content on its way to the database. Its `blobs` lack the files that are stored already. */
export interface Upload extends Hashed, Pick<Checked<never>, "folder"> {
  /** The bytes of its `SKILL.md`. */
  main: Uint8Array;
}

/** Control characters, halves of surrogate pairs, and the marks that reorder how text is shown. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/u;

const SLICE = 96 * 1024;
const MAX_NAME_BYTES = 255;
const MAX_PATH_BYTES = 1024;

/** Checks and hashes a few small files, such as a core skill's. */
export function uploadOf(given: readonly SkillFile[], name: string): Upload {
  const { files, folder } = checkFiles(given, name);
  return { ...hashFiles(files), main: requireMainFile(files).bytes, folder };
}

/** Checks the paths and the sizes of files. */
export function checkFiles(given: readonly SkillFile[], folder: string | undefined): Checked<SkillFile> {
  const checked = checkPaths(given, folder);
  assertSizes(checked.files.map(({ path, bytes }) => ({ path, size: bytes.length })));
  return checked;
}

/** Drops what is no part of a skill, strips a single top folder, and refuses what cannot be a skill's folder. */
export function checkPaths<File extends { path: string }>(
  given: readonly File[],
  folder: string | undefined,
): Checked<File> {
  const kept = given
    .map((file) => ({ file, parts: partsOf(file.path) }))
    .filter(({ parts }) => !parts.some(isIgnoredName));
  const top = kept[0]?.parts[0];
  const isWrapped = top !== undefined && kept.every(({ parts }) => parts.length > 1 && parts[0] === top);
  const files = kept
    .map(({ file, parts }) => ({ ...file, path: parts.slice(isWrapped ? 1 : 0).join("/") }))
    .sort((a, b) => compareText(a.path, b.path));

  if (files.length > LIMITS.skillFiles) throw tooLarge(`The skill has more than ${LIMITS.skillFiles} files`);
  assertLayout(files);
  return { files, folder: isWrapped ? top : folder };
}

/** Refuses a skill that is too large, or has no `SKILL.md`. */
export function assertSizes(files: readonly { path: string; size: number }[]): void {
  if (files.reduce((sum, { size }) => sum + size, 0) > LIMITS.skillBytes)
    throw tooLarge(`The skill is larger than ${formatBytes(LIMITS.skillBytes)}`);
  const main = requireMainFile(files);
  if (main.size > LIMITS.skillFileBytes)
    throw tooLarge(`${main.path} is larger than ${formatBytes(LIMITS.skillFileBytes)}`);
}

/** A skill's `SKILL.md`. */
export function requireMainFile<File extends { path: string }>(files: readonly File[]): File {
  const main = mainFileOf(files);
  if (main) return main;
  const fix = "Send one skill, with its SKILL.md at the top or inside a single folder.";
  throw httpError(400, "no-skill-file", "There is no SKILL.md at the top of these files.", fix);
}

/** The failure for a skill past a limit. */
export function tooLarge(cause: string): HttpError {
  const fix = "Make the skill smaller: split long files, and move large data out of its folder.";
  return httpError(413, "skill-too-large", `${cause}, the limit.`, fix);
}

/** The bytes of a file that came as JSON, a slice at a time. */
export function* decodeContent({ path, content, encoding }: Omit<FileContent, "executable">): Generator<Buffer> {
  const fix = 'Encode it again, or send text with the encoding "utf8".';
  const notBase64 = (): HttpError =>
    httpError(400, "invalid-input", `The content of ${quoted(path)} is not base64.`, fix);
  if (encoding === "base64" && /=\s*[^\s=]/.test(content)) throw notBase64();
  let rest = "";
  for (let at = 0; at < content.length; at += SLICE) {
    const slice = content.slice(at, at + SLICE);
    const text = rest + (encoding === "base64" ? slice.replace(/[\s=]/g, "") : slice);
    // Neither a group of four nor a surrogate pair may be cut.
    const unfinished = encoding === "base64" ? text.length % 4 : Number(/[\uD800-\uDBFF]/.test(text.slice(-1)));
    const whole = at + SLICE < content.length ? text.slice(0, text.length - unfinished) : text;
    rest = text.slice(whole.length);
    const bytes = Buffer.from(whole, encoding);
    // Node skips whatever is not base64, which would store other bytes than were meant.
    if (encoding === "base64" && bytes.toString("base64").replaceAll("=", "") !== whole) throw notBase64();
    yield bytes;
  }
}

function partsOf(path: string): string[] {
  const parts = path.split("/").filter((part) => part !== ".");
  // A drive letter counts in any part, since stripping the top folder brings the second to the front.
  if (path.startsWith("/") || parts.some((part) => /^[a-z]:/i.test(part))) throw badPath(path, "is absolute");
  if (path.includes("\\")) throw badPath(path, "has a backslash");
  if (UNPRINTABLE.test(path)) throw badPath(path, "has a control character");
  if (parts.includes("..")) throw badPath(path, 'has ".." in it');
  // Laptops refuse these. `.git` itself is dropped.
  if (parts.some((part) => part !== ".git" && part.toLowerCase() === ".git"))
    throw badPath(path, "is git's own folder on some systems");
  if (parts.length === 0 || parts.includes("")) throw badPath(path, "has an empty name in it");
  if (Buffer.byteLength(path) > MAX_PATH_BYTES || parts.some((part) => Buffer.byteLength(part) > MAX_NAME_BYTES))
    throw badPath(path, `is too long: the limit is ${MAX_PATH_BYTES} bytes, and ${MAX_NAME_BYTES} for one name`);
  return parts;
}

/** Every system must take each name. macOS and Windows take names that differ only in case, or in how an accent is encoded, for one. */
function assertLayout(files: readonly { path: string }[]): void {
  const taken = new Map<string, { place: string; isFile: boolean }>();
  for (const [count, { path }] of files.entries()) {
    let place = "";
    for (const part of path.split("/")) {
      if (windowsFaultOf(part)) {
        const fix =
          "Rename it: use none of < > : \" | ? *, no final dot or space, and no device's name such as aux or nul.";
        throw httpError(400, "invalid-path", `The path ${quoted(path)} is one that Windows cannot have.`, fix);
      }
      place += place === "" ? part : `/${part}`;
      const [key, isFile] = [place.normalize("NFC").toLowerCase(), place === path];
      const other = taken.get(key);
      if (!other) taken.set(key, { place, isFile });
      else if (other.place !== place)
        throw badPath(place, `is the same name as ${quoted(other.place)} on some systems`);
      else if (other.isFile || isFile)
        throw badPath(place, other.isFile && isFile ? "is there twice" : "is both a file and a folder");
    }
    if (taken.size - count - 1 > LIMITS.skillFiles)
      throw tooLarge(`The skill has more than ${LIMITS.skillFiles} folders`);
  }
}

function badPath(path: string, fault: string): HttpError {
  const fix = "Give each file a path of its own inside the skill's folder, such as scripts/run.sh.";
  return httpError(400, "invalid-path", `The path ${quoted(path)} ${fault}.`, fix);
}

/** A path as a message may show it. */
export function quoted(path: string): string {
  return `"${path.slice(0, 200).replace(new RegExp(UNPRINTABLE, "gu"), "?")}"`;
}
