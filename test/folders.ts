import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { onTestFinished } from "vitest";

/** Files by relative path: content, a symbolic link, or content with a mode. A path that ends in `/` is a folder. */
export type Tree = Record<string, string | Uint8Array | { link: string } | { text: string; mode: number }>;

/** Makes a real folder that holds `tree`, and removes it when the test ends. */
export function tempFolder(tree: Tree = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "skillyard-test-")));
  onTestFinished(async () => {
    // A runtime writes its cache on the next turn, which would make the folder again.
    await nextTurn();
    rmSync(root, { recursive: true, force: true });
  });
  writeTree(root, tree);
  return root;
}

/** Writes `tree` into a folder. */
export function writeTree(root: string, tree: Tree): void {
  for (const [relative, content] of Object.entries(tree)) {
    const path = join(root, relative);
    mkdirSync(dirname(path), { recursive: true });
    if (relative.endsWith("/")) mkdirSync(path, { recursive: true });
    else if (typeof content === "string" || content instanceof Uint8Array) writeFileSync(path, content);
    else if ("link" in content) symlinkSync(content.link, path);
    else writeFileSync(path, content.text, { mode: content.mode });
  }
}

/** The text of a `SKILL.md`; `openclaw` becomes `metadata.openclaw`. */
export function skillText(
  name: string,
  { description = `Helps with ${name}.`, body = `Instructions for ${name}.`, openclaw = {} } = {},
): string {
  const metadata = Object.keys(openclaw).length > 0 ? `metadata: ${JSON.stringify({ openclaw })}\n` : "";
  return `---\nname: ${name}\ndescription: ${JSON.stringify(description)}\n${metadata}---\n\n${body}\n`;
}
