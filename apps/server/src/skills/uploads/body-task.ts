import { readFile } from "node:fs/promises";
import { sha256 } from "@skillyard/core";
import type * as z from "zod";
import { httpError, invalidInput, malformedJson } from "../../http.js";
import { type SentFile, SKILL_BODIES } from "../requests.js";
import { uploadOfArchive } from "./archives.js";
import { assertSizes, checkPaths, decodeContent, quoted } from "./uploads.js";

/** A request's body, in a file of a scratch folder. */
export interface BodyInput {
  file: string;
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
  bytes?: Uint8Array | undefined;
}

/** What a body says. */
export interface Received extends Partial<Omit<z.infer<typeof SKILL_BODIES.save>, "files">> {
  files: ReceivedFile[];
  folder: string | undefined;
}

/** Parses or unpacks a body that carries a skill, checks its paths, and hashes its files. */
export async function readBody({ file, contentType, kind, filename }: BodyInput): Promise<Received> {
  if (kind === "archive") {
    const { files, folder } = await uploadOfArchive(file, filename);
    return { folder, files: files.map((each) => ({ ...each, hash: sha256(each.bytes) })) };
  }
  const { json, form } = await decode(await readFile(file), contentType);
  const { data, error } = SKILL_BODIES[kind].safeParse(json);
  if (error) throw invalidInput(error);
  const { files: sent, folder } = checkPaths(data.files, "folder" in data ? data.folder : undefined);
  // Many files may name one part, so nothing is read before the sizes are known.
  assertSizes(sent.map((each) => ({ path: each.path, size: partOf(each, form)?.size ?? 0 })));
  const files: ReceivedFile[] = [];
  for (const each of sent) {
    const { path, executable, hash = "", content, encoding } = each;
    const part = await partOf(each, form)?.arrayBuffer();
    const bytes = content === undefined ? part && new Uint8Array(part) : decodeContent({ path, content, encoding });
    files.push({ path, executable, hash: bytes ? sha256(bytes) : hash, bytes });
  }
  return { ...data, files, folder };
}

async function decode(bytes: Buffer, contentType: string): Promise<{ json: unknown; form?: FormData }> {
  if (!/^multipart\/form-data\b/i.test(contentType)) return { json: parseJson(new TextDecoder().decode(bytes)) };
  const form = await new Response(bytes, { headers: { "content-type": contentType } })
    .formData()
    .catch(() => undefined);
  const skill = form?.get("skill");
  if (form && skill) return { json: parseJson(typeof skill === "string" ? skill : await skill.text()), form };
  const fix = 'Send the JSON in a part named "skill", and each file in the part that it names.';
  throw httpError(400, "invalid-input", "The request's body is not a form with a skill in it.", fix);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw malformedJson();
  }
}

function partOf({ path, part }: SentFile, form: FormData | undefined): Blob | undefined {
  if (part === undefined) return undefined;
  const found = form?.get(part);
  // A part without a file name is text, whose bytes a form does not keep.
  if (found instanceof Blob) return found;
  const fix = "Send multipart/form-data, and give that part a file name.";
  throw httpError(400, "invalid-input", `The part ${quoted(part)}, for ${quoted(path)}, is missing.`, fix);
}
