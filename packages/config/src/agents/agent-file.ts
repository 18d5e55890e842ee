import { decodeText, isRecord } from "@skillyard/core";
import { isAbsent, readRegularFile } from "../disk/files.js";
import { valueAt } from "../json/document.js";

/** Claude Code's `.claude.json` grows with every project. */
export const MAX_AGENT_FILE_BYTES = 64 * 1024 * 1024;

/** The syntax of an agent's settings file. */
export function syntaxOf(file: string): "toml" | "json5" | "jsonc" {
  return file.endsWith(".toml") ? "toml" : file.endsWith("openclaw.json") ? "json5" : "jsonc";
}

/** The value at a key of an agent's file. A file that cannot be read has none, since the agent ignores it too. */
export async function agentValueAt(file: string, key: readonly string[]): Promise<unknown> {
  if (isAbsent(file)) return undefined;
  try {
    const { text } = decodeText(readRegularFile(file, MAX_AGENT_FILE_BYTES));
    // Most files say nothing of skills, and a parser takes milliseconds to load.
    return key.every((word) => !/^\w+$/.test(word) || text.includes(word))
      ? valueAt(await parse(text, file), key)
      : undefined;
  } catch {
    return undefined;
  }
}

/** The same, for a value that should be a map. */
export async function agentMapAt(file: string, key: readonly string[] = []): Promise<Record<string, unknown>> {
  const value = await agentValueAt(file, key);
  return isRecord(value) ? value : {};
}

async function parse(text: string, file: string): Promise<unknown> {
  switch (syntaxOf(file)) {
    case "toml":
      return (await import("smol-toml")).parse(text, { integersAsBigInt: "asNeeded" });
    case "json5":
      return (await import("json5")).default.parse(text);
    case "jsonc":
      return (await import("../json/jsonc.js")).parseJson(text, file).document;
  }
}
