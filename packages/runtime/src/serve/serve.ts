import { dirname, isAbsolute, join, posix, relative } from "node:path";
import { decodeText, didYouMean, isInside, type SkillFile, SkillyardError } from "@skillyard/core";
import { isSecretsFile } from "@skillyard/core/internal";
import { mayServe, refusal } from "../judge/gate.js";
import { allRecords } from "../judge/judge.js";
import { withheld } from "../judge/withhold.js";
import type { ProvidedSkill } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import { requireSkill } from "../snapshot/lookup.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { guidanceOf } from "./guidance.js";

const START_BYTES = 4096;

/** A skill's bytes as they are now, which have passed the gate. */
export interface ServedSkill {
  record: SkillRecord;
  /** Those that an agent may read. */
  files: readonly SkillFile[];
  /** The others, such as a `.env` that the user put there. They are for its scripts alone. */
  secretsFiles: readonly SkillFile[];
  body: string;
  guidance: string;
}

/** The result of `read`. */
export interface ServedFile {
  /** The skill that holds it. */
  skill: string;
  /** Within that skill. */
  path: string;
  bytes: Uint8Array;
  /** Set if it is text. When no file was named, this is the guidance. */
  text?: string;
  /** When no file was named: the skill's other files. */
  files?: string[];
}

/** The skills whose text may reach an agent. */
export async function servableRecords(snapshot: Snapshot): Promise<SkillRecord[]> {
  return (await allRecords(snapshot)).filter((record) => mayServe(record).allowed);
}

/** Reads a skill afresh, and hands it over if the gate allows. */
export async function serveSkill(snapshot: Snapshot, skill: ProvidedSkill): Promise<ServedSkill> {
  const { record, opened } = await snapshot.openFresh(skill);
  const shown = withheld(record, snapshot);
  const verdict = mayServe(shown);
  if (!verdict.allowed) throw refusal(shown, "be used", verdict);
  const { body } = opened;
  const files = opened.files.filter(({ path }) => !isSecretsFile(path));
  const secretsFiles = opened.files.filter(({ path }) => isSecretsFile(path));
  return { record, files, secretsFiles, body, guidance: guidanceOf(snapshot, record, body) };
}

/** A skill's guidance, or one of its files. A path never reaches the file system: it picks among the audited bytes. */
export async function readSkill(snapshot: Snapshot, name: string, file: string | undefined): Promise<ServedFile> {
  const skill = await requireSkill(snapshot, name);
  const served = await serveSkill(snapshot, skill);
  const dir = dirname(skill.path);
  if (!file) {
    const path = relative(dir, skill.path);
    const files = served.files.map((each) => each.path).filter((each) => each !== path);
    return { skill: served.record.name, path, bytes: Buffer.from(served.guidance), text: served.guidance, files };
  }

  // Guidance spells out the skill's folder, so agents ask with absolute paths too.
  const written = isAbsolute(file) && isInside(dirname(dir), file) ? relative(dir, file) : file;
  const path = posix.normalize(written.replaceAll("\\", "/"));
  if (!isAbsolute(written) && !/^\.\.(?:\/|$)/.test(path)) return fileOf(served, path);

  const [, folder, rest] = /^\.\.\/(?!\.\.\/)([^/]+)\/(.+)$/.exec(path) ?? [];
  if (folder === undefined || rest === undefined) {
    throw new SkillyardError("invalid-input", `"${file}" leaves the skill.`, {
      fix: "Give a path inside the skill, or ../OTHER-SKILL/FILE.",
    });
  }
  const sibling = snapshot.shelf.skills.find((each) => dirname(each.path) === join(dirname(dir), folder));
  return fileOf(await serveSkill(snapshot, sibling ?? (await requireSkill(snapshot, folder))), rest);
}

function fileOf({ record, files }: ServedSkill, wanted: string): ServedFile {
  // A link in Markdown may point to a heading.
  const file =
    files.find(({ path }) => path === wanted) ?? files.find(({ path }) => path === wanted.replace(/#.*/, ""));
  if (isSecretsFile(wanted)) {
    throw new SkillyardError("secrets-file", `"${wanted}" may hold secrets, so it is not given to an agent.`, {
      fix: "Go on without it. The skill's own scripts can still read it.",
    });
  }
  if (!file) {
    const paths = files.map(({ path }) => path);
    throw new SkillyardError("file-not-found", `"${record.name}" has no file "${wanted}".`, {
      fix: didYouMean(wanted, paths) ?? "Read the skill without a file, to see which it has.",
    });
  }
  const text = textOf(file.bytes);
  return { skill: record.name, path: file.path, bytes: file.bytes, ...(text !== undefined && { text }) };
}

function textOf(bytes: Uint8Array): string | undefined {
  // Most binary files show it at their start, and decoding all of a large one would hold up a server.
  if (decodeText(bytes.subarray(0, START_BYTES)).text.includes("\0")) return undefined;
  const { text, encoding } = decodeText(bytes);
  return !text.includes("\0") && (encoding === "utf-8" || !/[^\P{Cc}\t\n\r\f]/u.test(text)) ? text : undefined;
}
