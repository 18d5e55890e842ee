import type { Language } from "@skillyard/core";
import { base64Runs, textEncodedBy } from "./base64.js";
import type { FileText } from "./file-text.js";
import { holdsInvisible } from "./invisible.js";
import { languageOfFile } from "./language.js";

const SHORTEST_BLOB = 20;
const INVISIBLE = /[\u034f\u00ad\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const YAML_ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(000[\da-fA-F]{5})|(["/ ])|[nrtNLP_]|\\)/g;

/** The text that base64 at an offset stands for. */
export interface Decoded {
  offset: number;
  source: FileText;
}

/** The reading without invisible characters and frontmatter escapes, on the same lines; undefined if it has none. */
export function undisguised(source: FileText): FileText | undefined {
  const { text, language } = source;
  const end = language === "markdown" && /^\s*---/.test(text) ? text.indexOf("\n---", 3) : -1;
  const head = text.slice(0, Math.max(0, end));
  const unescaped = head.includes("\\") ? withoutEscapes(head) + text.slice(end) : text;
  const plain = holdsInvisible(unescaped) ? unescaped.replace(INVISIBLE, "") : unescaped;
  return plain === text ? undefined : { ...source, text: plain };
}

function withoutEscapes(yaml: string): string {
  return yaml
    .replace(/^(?:.*\\\n)+.*/gm, (lines) => lines.replace(/\\\n[ \t]*/g, "") + lines.replace(/[^\n]/g, ""))
    .replace(YAML_ESCAPE, (whole, x?: string, u?: string, long?: string, itself?: string) => {
      const hex = x ?? u ?? long;
      if (hex === undefined) return itself ?? (whole === "\\\\" ? "\\" : " ");
      return String.fromCodePoint(Number.parseInt(hex, 16)).replace(/[\0\r\n]/, " ");
    });
}

/** Each distinct run of base64, in either alphabet, that decodes to text. */
export function decodedIn({ path, text }: FileText): Decoded[] {
  const found = new Map<string, Decoded>();
  const tried = new Set<string>();
  for (const { start, end } of base64Runs(text, SHORTEST_BLOB, true)) {
    const run = text.slice(start, end);
    if (tried.has(run)) continue;
    tried.add(run);
    // Paths and long names use the same characters, but have few capitals.
    if (!/[A-Z][^A-Z]{0,6}[A-Z][^A-Z]{0,6}[A-Z]/.test(run.slice(0, 200))) continue;
    const plain = textEncodedBy(run.replace(/\\[rn]|[\s\\]/g, ""));
    if (plain === undefined || found.has(plain)) continue;
    found.set(plain, { offset: start, source: { path, text: plain, language: guessLanguage(plain) } });
  }
  return [...found.values()];
}

function guessLanguage(text: string): Language {
  if (text.startsWith("#!")) return languageOfFile("", text) ?? "shell";
  if (/^\s{0,20}(?:\{\s*"|<)/.test(text)) return "data";
  if (/\brequire\(["']|\bfrom ["']/.test(text)) return "javascript";
  return /^(?:import \w|from [\w.]+ import )|__import__\(/m.test(text) ? "python" : "shell";
}
