import { isUtf8 } from "node:buffer";
import type { SkillFile } from "@skillyard/core";
import type { FileContent } from "./api/skills.js";

/** How JSON carries some bytes: as text where they are that, else as base64. */
function encodingOf(bytes: Uint8Array): FileContent["encoding"] {
  // NULs are valid UTF-8, and JSON takes six bytes for each.
  return isUtf8(bytes) && !bytes.includes(0) ? "utf8" : "base64";
}

/** A file as the API's JSON carries it. */
export function encodeFile({ path, bytes, executable }: SkillFile): FileContent {
  const encoding = encodingOf(bytes);
  return { path, content: Buffer.from(bytes).toString(encoding), encoding, executable };
}
