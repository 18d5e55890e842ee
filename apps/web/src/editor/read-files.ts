import { formatBytes, isIgnoredName, LIMITS } from "@skillyard/core";
import type { FileContent } from "@skillyard/team/api";
import { assertNoSecrets, refusal } from "./refusals.js";

function base64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Reads a chosen file so that its bytes come back the same. Browsers hide modes, so `#!` makes it executable. */
export async function readFile(file: Blob, path: string): Promise<FileContent> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    const content = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    if (!content.includes("\0")) return { path, content, encoding: "utf8", executable: content.startsWith("#!") };
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  return { path, content: base64(bytes), encoding: "base64", executable: false };
}

/** A chosen folder as the form that uploads it, without what a skill's digest leaves out. The browser streams its files. */
export async function folderForm(chosen: File[]): Promise<FormData> {
  const kept = chosen
    .map((file) => ({ file, path: file.webkitRelativePath.replace(/^[^/]*\//, "") }))
    .filter(({ path }) => !path.split("/").some(isIgnoredName));
  if (kept.length > LIMITS.skillFiles || kept.reduce((sum, { file }) => sum + file.size, 0) > LIMITS.skillBytes) {
    const message = `A skill has at most ${LIMITS.skillFiles} files and ${formatBytes(LIMITS.skillBytes)}.`;
    throw refusal("skill-too-large", message, "Choose the folder that holds its SKILL.md.");
  }
  assertNoSecrets(kept.map(({ path }) => path));
  const form = new FormData();
  const files = await Promise.all(
    kept.map(async ({ file, path }, index) => {
      form.set(String(index), file, "file");
      const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
      return { path, part: String(index), executable: String.fromCharCode(first ?? 0, second ?? 0) === "#!" };
    }),
  );
  form.set("skill", JSON.stringify({ folder: kept[0]?.file.webkitRelativePath.split("/")[0], files }));
  return form;
}
