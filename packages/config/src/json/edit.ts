import { type DecodedText, SkillyardError, writeFileAtomic } from "@skillyard/core";
import { requireText } from "@skillyard/core/internal";
import { isAbsent, readRegularFile } from "../disk/files.js";
import { withLock } from "../disk/lock.js";
import type { JsonEdit } from "./edit-text.js";
import { encodeJson } from "./encode.js";

/** Edits a JSON file, or creates it, under a lock and atomically. Comments, layout and encoding are kept. */
export function editJsonFile(file: string, edits: readonly JsonEdit[]): Promise<void> {
  return updateJsonFile(file, () => edits);
}

/** The same, for edits that depend on what the file holds once it is locked. `mode` is for a new file. */
export async function updateJsonFile(
  file: string,
  plan: (document: Record<string, unknown>) => readonly JsonEdit[],
  options: { mode?: number } = {},
): Promise<void> {
  const [{ parseJson }, { editText }] = await Promise.all([import("./jsonc.js"), import("./edit-text.js")]);
  await withLock(file, async () => {
    const saved = readForEditing(file);
    const edits = plan(parseJson(saved.text, file).document);
    const text = edits.reduce((current, edit) => editText(current, edit, file), saved.text);
    if (text !== saved.text) await writeFileAtomic(file, encodeJson({ ...saved, text }), options);
  });
}

function readForEditing(file: string): DecodedText {
  const bytes = isAbsent(file) ? Buffer.alloc(0) : readRegularFile(file);
  const saved = requireText(bytes, "config-unreadable", file);
  if (encodeJson(saved).equals(bytes)) return saved;
  throw new SkillyardError(
    "config-unreadable",
    `The file has bytes that are not ${saved.encoding}, which an edit would lose.`,
    {
      file,
      fix: "Save it again as UTF-8.",
    },
  );
}
