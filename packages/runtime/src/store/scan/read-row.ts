import { lstatSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { LIMITS, type SkillContent, type SkillFormat, sha256 } from "@skillyard/core";
import { readSkillFile, type SkillFileReading } from "@skillyard/loader";
import { packDetails } from "../cache/packing.js";
import { readToolSkill } from "../tool-skill.js";
import { type Details, plainText, type Row } from "./row.js";
import { type Stamp, stampOf } from "./stamp.js";
import type { SkillLocation } from "./walk.js";

/** As many hex digits as a number holds. */
const KEY_DIGITS = 13;
const CARRIAGE_RETURN = 13;

/** Reads and parses the file that defines a skill. */
export async function readRow(place: SkillLocation, format: SkillFormat | undefined): Promise<Row> {
  const stamp = stampOf(place.path);
  if (!format) return rowOf(place, stamp, markdownDetails(readSkillFile(place.path)));
  // The stamp covers one file, so a row that the rest of the folder had a say in gets none.
  const content = fileAlone(place.path);
  const { manifest, diagnostics, body } = await readToolSkill(place.path, format, content);
  return rowOf(place, content && stamp, { manifest, diagnostics, body });
}

/** The row for a file that had this stamp before it was read. */
function rowOf({ path, identity, format }: SkillLocation, stamp: Stamp | undefined, details: Details): Row {
  const { manifest, diagnostics, hash } = details;
  const { name, description, whenToUse, disableModelInvocation } = manifest;
  const text = hash ?? JSON.stringify([description, whenToUse, details.body]);
  // A failure to read may pass with no change to the file.
  const mayPass = format ? manifest.unreadable.length > 0 : diagnostics.some(({ code }) => code === "unreadable-file");
  const packed = packDetails(details);
  return {
    path,
    identity,
    format,
    name: ownCopy(name),
    description: ownCopy(description),
    disableModelInvocation,
    stamp: mayPass || !packed ? undefined : stamp,
    key: Number.parseInt(sha256(`${text} ${name}`).slice(0, KEY_DIGITS), 16),
    hasDiagnostics: diagnostics.length > 0,
    ...(packed ?? { fields: "", rest: Buffer.alloc(0), details }),
    audit: undefined,
  };
}

function markdownDetails({ parsed, bytes }: SkillFileReading): Details {
  const { manifest, diagnostics, body } = parsed;
  if (!bytes) return { manifest, diagnostics, body };
  // Of a file that needed no repair and has plain line ends, the parser's text is the plain one.
  const isAtEnd = (diagnostics.length === 0 && !bytes.includes(CARRIAGE_RETURN)) || plainText(bytes).endsWith(body);
  return { manifest, diagnostics, hash: sha256(bytes), body: isAtEnd && body !== "" ? body.length : body };
}

/** Undefined for a link, which may lead out of its skill, and for a file that cannot be read. */
function fileAlone(path: string): SkillContent | undefined {
  try {
    const stats = lstatSync(path);
    if (!stats.isFile() || stats.size > LIMITS.skillBytes) return undefined;
    return { files: [{ path: basename(path), bytes: readFileSync(path), executable: false }], problems: [] };
  } catch {
    // Reading the whole skill reports the cause.
    return undefined;
  }
}

/** V8 keeps a whole file's text alive for as long as a slice of it is. */
function ownCopy(text: string): string {
  return JSON.parse(JSON.stringify(text));
}
