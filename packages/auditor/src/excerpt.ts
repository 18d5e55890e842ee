import type { Finding, SkillFile } from "@skillyard/core";
import { printable } from "./printable.js";
import { maskSecrets } from "./secrets.js";
import { textsOf } from "./views/file-text.js";

/** A finding's line, split where the finding starts. Secrets are masked, and invisible characters are spelt out. */
export interface Excerpt {
  before: string;
  from: string;
}

const CHARACTERS_BEFORE = 40;
const CHARACTERS_FROM = 120;

/** Makes a function that gives the line of a finding in these files, cut to the part around it. */
export function excerptsOf(files: readonly SkillFile[]): (finding: Finding) => Excerpt | undefined {
  const linesByFile = new Map<string, string[]>();
  return ({ file, line, column }) => {
    const lines = linesByFile.get(file) ?? maskedLines(files.find(({ path }) => path === file));
    linesByFile.set(file, lines);
    const text = lines[line - 1];
    if (!text?.trim()) return undefined;
    const before = text.slice(0, column - 1).trimStart();
    const from = text.slice(column - 1).trimEnd();
    return {
      before: show(before.length > CHARACTERS_BEFORE ? `…${before.slice(-CHARACTERS_BEFORE)}` : before),
      from: show(from.length > CHARACTERS_FROM ? `${from.slice(0, CHARACTERS_FROM)}…` : from),
    };
  };
}

function maskedLines(file: SkillFile | undefined): string[] {
  return file ? maskSecrets(textsOf(file)[0]?.text ?? "").split("\n") : [];
}

function show(text: string): string {
  return printable(text.replaceAll("\t", " "));
}
