import { type AuditRule, isRecord, type ShellCommand } from "@skillyard/core";
import { MOST_JUDGED } from "../../context/judge.js";
import { mainFileOf, textsOf } from "../../kit.js";
import { parseShell } from "../../shell/parse.js";
import { bufferOf } from "../../views/bytes.js";
import { type Regions, splitRegions } from "../../views/regions.js";
import { indexAt, lineSpans } from "../../views/spans.js";

const LONGEST_PLAIN_SCRIPT = 4000;
const BANG = 0x21;
const BACKTICK = 0x60;
const TILDE = 0x7e;
const INLINE =
  /(?<=^|\s)!`([^`\n]+)`|^[ \t]{0,8}(?:`{3,8}|~{3,8})![ \t]*\n([\s\S]*?)(?:^[ \t]{0,8}(?:```|~~~)|$(?![\s\S]))/gm;
const READ_ONLY = new RegExp(
  `^(?:${[
    "(?:pwd|ls|date|whoami|uname|echo|printf|true|false|test|\\[|which|wc|head|tail|cat|grep|cut|tr|jq|basename|dirname|cd|exit)(?: .*)?",
    "(?:hostname|sort|uniq)(?: -[cnru]+)*",
    "command -v .*",
    "find(?!.* -(?:exec|ok|delete|fp|fls)).*",
    "git (?:status|diff|log|show|rev-parse|rev-list|describe|ls-files|blame|shortlog|merge-base|config --get|remote get-url|stash list|worktree list)(?: .*)?",
    "git (?:branch|remote|tag)(?: (?:-[arvl]+|--show-current|--list))*",
    "gh (?:pr|issue|repo|run) (?:view|diff|list|status|checks)(?: .*)?",
    "[\\w-]+ (?:--version|version)|(?:node|npm) -v",
  ].join("|")})$`,
  "s",
);
const PRIVATE =
  /(?:^|[\s=])(?:~|\/(?!dev\/null))|\.\.\/|\.env\b|secret|credential|token|\.pem\b|id_rsa|--output|--ext-diff|\$\{?(?!CLAUDE_|ARGUMENTS|PWD)[a-z_]/i;
/** A host may not mind the code span around inline shell, so a sample that would start, fetch or change something counts. */
const ACTS =
  /(?:^|[;&|(])\s*(?:\w+=\S* +)*(?:["']?(?:\.{0,2}\/|~|\$|[\w.-]+\/)|(?:(?:ba|z)?sh|python[\d.]*|node|deno|bun|perl|ruby|npx|uvx?|make|curl|wget|nc|ssh|scp|rm|mv|cp|sudo|eval|exec|env|printenv|source|xargs|\.)(?: |$)|(?:git (?:push|-c|reset|clean)|(?:npm|pip3?) (?:i|install|exec|publish))\b)|~\/|\.env\b|\w >>? ?[\w~./]/;

/** Finds commands that a host runs without the agent or the user choosing to. */
export const runsOnLoad: AuditRule = {
  id: "runs_on_load",
  severity: "medium",
  description: "Has a command that the host runs by itself",
  consequence: "The command could run as soon as the skill is used, without anyone being asked.",
  help: "Finds Claude Code's inline shell and `!` code blocks in `SKILL.md`, and `hooks` in its frontmatter. Commands that plainly only read the project, such as `git status`, are harmless, and so is a code span that only shows the syntax.",
  *checkSkill({ files, manifest }) {
    const skill = mainFileOf(files);
    const { hooks } = manifest.frontmatter;
    if (!hooks && !(skill && mayHoldShell(skill.bytes))) return;
    const file = skill?.path ?? "SKILL.md";
    const text = skill ? (textsOf(skill)[0]?.text ?? "") : "";
    const lines = text ? lineSpans(text) : [];
    const at = (offset: number): { file: string; line: number; column: number } => {
      const index = indexAt(lines, offset);
      return { file, line: index + 1, column: offset - (lines[index]?.start ?? 0) + 1 };
    };
    const regions = splitRegions(text, "markdown");
    let judged = 0;
    for (const { 0: match, 1: inline, 2: block, index } of text.matchAll(INLINE)) {
      // In "`a !` or `b`", the mark ends one piece of code and does not start another.
      if (inline !== undefined && /^(?:[,.)]? (?:or|and|\|)? ?|, )$/.test(inline)) continue;
      const isShown = inline !== undefined && isInCodeSpan(regions, index, index + match.length) && !ACTS.test(inline);
      yield { ...at(index), match, harmless: ++judged <= MOST_JUDGED && (isShown || onlyReads(inline ?? block ?? "")) };
      if (judged > MOST_JUDGED) break;
    }
    const hooksAt = Math.max(0, text.search(/^["']?hooks\b/m));
    for (const command of hookActions(hooks)) {
      yield {
        ...at(Math.max(hooksAt, text.indexOf(command, hooksAt))),
        match: command,
        message: "Has a hook that the host runs by itself",
        harmless: onlyReads(command),
      };
    }
  },
};

/** A span holds all of it, as in `` !`date` ``, or it is the prose from the end of one span to the start of the next. */
function isInCodeSpan(regions: Regions, start: number, end: number): boolean {
  const span = regions.at(start);
  return span.kind === "inline-code" && (end <= span.end || regions.at(end).kind === "inline-code");
}

function mayHoldShell(bytes: Uint8Array): boolean {
  const data = bufferOf(bytes);
  for (let at = data.indexOf(BANG); at >= 0; at = data.indexOf(BANG, at + 1)) {
    if (data[at + 1] === BACKTICK || data[at - 1] === BACKTICK || data[at - 1] === TILDE) return true;
  }
  return data.includes(0);
}

function hookActions(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(hookActions);
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    (key === "command" || key === "url") && typeof inner === "string" ? [inner] : hookActions(inner),
  );
}

function onlyReads(source: string): boolean {
  if (source.length > LONGEST_PLAIN_SCRIPT) return false;
  const { commands, complete } = parseShell(source, 0);
  return complete && commands.every(isReadOnly);
}

function isReadOnly({ program, args, wrappers, assignments, redirects }: ShellCommand): boolean {
  const line = [program, ...args].map((word) => word?.value).join(" ");
  const redirected = redirects.some(({ target }) => !/^(?:\/dev\/null|\d)$/.test(target.value));
  const plain = wrappers.length === 0 && assignments.length === 0 && !redirected;
  return plain && (!program || (READ_ONLY.test(line) && !PRIVATE.test(line)));
}
