import { readFileSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import type * as z from "zod";
import { httpError, invalidInput, malformedJson } from "../../http.js";
import { type SentFile, SKILL_BODIES } from "../requests.js";
import { bytesOf } from "../storage/sources.js";
import { uploadOfArchive } from "./archives.js";
import { notAForm, packForm } from "./forms.js";
import { type AddToPack, type Packed, packInto, sourceIn } from "./pack.js";
import { checkPaths, decodeContent, quoted } from "./uploads.js";

/** A request's body, in a file of a scratch folder. */
export interface BodyInput {
  file: string;
  /** The file to make for the bytes of the skill's files. */
  pack: string;
  contentType: string;
  kind: keyof typeof SKILL_BODIES | "archive";
  /** An archive's own name. */
  filename?: string | undefined;
}

/** A file that came with its bytes, or was only named by their hash. */
export interface ReceivedFile {
  path: string;
  executable: boolean;
  hash: string;
  packed?: Packed | undefined;
}

/** What a body says. */
export interface Received extends Partial<Omit<z.infer<typeof SKILL_BODIES.save>, "files">> {
  files: ReceivedFile[];
  folder: string | undefined;
}

/** Parses or unpacks a body that carries a skill, checks its paths, and hashes its files on their way into a pack. */
export async function readBody(input: BodyInput): Promise<Received> {
  const pack = await open(input.pack, "ax+");
  return readInto(pack, input).finally(() => pack.close());
}

async function readInto(pack: FileHandle, { file, contentType, kind, filename }: BodyInput): Promise<Received> {
  const add = packInto(pack);
  const files: ReceivedFile[] = [];
  if (kind === "archive") {
    const { files: unpacked, folder } = await uploadOfArchive(file, filename);
    for (const { path, executable, bytes } of unpacked) {
      const packed = await add([bytes]);
      files.push({ path, executable, hash: packed.hash, packed });
    }
    return { files, folder };
  }
  const parts = /^multipart\/form-data\b/i.test(contentType) ? await packForm(file, contentType, add) : undefined;
  const { data, error } = SKILL_BODIES[kind].safeParse(
    parseJson(parts ? await skillPartOf(pack, parts) : readFileSync(file, "utf8")),
  );
  if (error) throw invalidInput(error);
  const { files: sent, folder } = checkPaths(data.files, "folder" in data ? data.folder : undefined);
  for (const each of sent) {
    const packed = await placeOf(each, parts, add);
    files.push({ path: each.path, executable: each.executable, hash: packed?.hash ?? each.hash ?? "", packed });
  }
  return { ...data, files, folder };
}

async function skillPartOf(pack: FileHandle, parts: ReadonlyMap<string, Packed>): Promise<string> {
  const skill = parts.get("skill");
  if (!skill) throw notAForm();
  return (await bytesOf(sourceIn(pack, skill))).toString();
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw malformedJson();
  }
}

/** Undefined for a file that is named by its hash. */
async function placeOf(
  { path, part, content, encoding }: SentFile,
  parts: ReadonlyMap<string, Packed> | undefined,
  add: AddToPack,
): Promise<Packed | undefined> {
  if (content !== undefined) return add(decodeContent({ path, content, encoding }));
  if (part === undefined) return undefined;
  const packed = parts?.get(part);
  if (packed) return packed;
  const fix = "Send multipart/form-data, with a part of that name.";
  throw httpError(400, "invalid-input", `The part ${quoted(part)}, for ${quoted(path)}, is missing.`, fix);
}
