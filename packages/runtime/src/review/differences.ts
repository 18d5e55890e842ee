import { maskSecrets } from "@skillyard/auditor/report";
import { compareText, decodeText } from "@skillyard/core";
import { hunksOf } from "./hunks.js";
import type { KeptFile } from "./kept-content.js";

/** How two contents differ. */
export interface Differences {
  /** `masked` is set where the diff hides something in the form of a credential. */
  files: { path: string; change: "added" | "changed" | "removed"; masked: boolean }[];
  /** A unified diff, with credentials masked. */
  diff: string;
}

/** Compares two contents. */
export async function differencesOf(before: readonly KeptFile[], after: readonly KeptFile[]): Promise<Differences> {
  const bytesIn = (files: readonly KeptFile[]) => new Map(files.map(({ path, bytes }) => [path, bytes]));
  const [earlier, later] = [bytesIn(before), bytesIn(after)];
  const differences: Differences = { files: [], diff: "" };
  for (const path of [...new Set([...earlier.keys(), ...later.keys()])].sort(compareText)) {
    const [old, now] = [earlier.get(path), later.get(path)];
    if (old && now && Buffer.compare(old, now) === 0) continue;
    const { lines, masked } = await compare(old ? decodeText(old).text : "", now ? decodeText(now).text : "");
    const body = old && now && lines.length === 0 ? ["Only the encoding differs."] : lines;
    // A line break in a name must not pass for a line of the diff.
    const name = JSON.stringify(path).slice(1, -1);
    const head = [`--- ${old ? `a/${name}` : "/dev/null"}`, `+++ ${now ? `b/${name}` : "/dev/null"}`];
    differences.files.push({ path, change: old && now ? "changed" : now ? "added" : "removed", masked });
    differences.diff += `${[...head, ...body].join("\n")}\n`;
  }
  return differences;
}

/** Compares the real text and shows the masked: a changed key still shows, and one longer than a hunk stays hidden. */
async function compare(old: string, now: string): Promise<{ lines: string[]; masked: boolean }> {
  if (isBinary(old) || isBinary(now)) return { lines: ["Binary content differs."], masked: false };
  const [oldShown, nowShown] = [maskSecrets(old).split("\n"), maskSecrets(now).split("\n")];
  const lines: string[] = [];
  let masked = false;
  for (const hunk of await hunksOf(old, now)) {
    const { oldStart, oldLines, newStart, newLines } = hunk;
    lines.push(
      `@@ -${oldLines ? oldStart : oldStart - 1},${oldLines} +${newLines ? newStart : newStart - 1},${newLines} @@`,
    );
    let [oldAt, nowAt] = [oldStart - 1, newStart - 1];
    for (const line of hunk.lines) {
      const sign = line.charAt(0);
      const shown = sign === "\\" ? line : sign + (sign === "-" ? oldShown[oldAt] : nowShown[nowAt]);
      if (sign === " " || sign === "-") oldAt++;
      if (sign === " " || sign === "+") nowAt++;
      masked ||= shown !== line;
      lines.push(shown);
    }
  }
  return { lines, masked };
}

/** Whether a reviewer cannot read this. Bash runs a script with NULs after its first line, so one there must not hide it. */
export function isBinary(text: string): boolean {
  return /^(?:[^\n]*|(?:‰|\uFFFD)PNG\r\n.\n|%PDF-[\s\S]*?)\0/.test(text);
}
