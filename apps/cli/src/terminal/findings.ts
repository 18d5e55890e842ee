import { dirname, join } from "node:path";
import type { Finding, Severity } from "@skillyard/core";
import type { AuditedSkill } from "@skillyard/runtime";
import type { FindingGroup } from "@skillyard/runtime/internal";
import stringWidth from "fast-string-width";
import { shortPath } from "./diagnostics.js";
import { cut, terminalWidth } from "./table.js";
import { cyan, dim, oneLine, red, type Styled, type Text, yellow } from "./text.js";

const COLOURS: Record<Severity, (text: string) => Styled> = {
  info: cyan,
  warn: yellow,
  medium: yellow,
  high: red,
  critical: red,
};

/** Whether a finding is shown without being asked for. */
export function isNotable({ flags, severity }: Finding): boolean {
  return flags || severity !== "info";
}

/** A finding on one line. */
export function findingLine({ file, line, severity, rule, message, match }: Finding): string {
  return oneLine(`${file}:${line} [${severity}] ${rule}: ${message}${match ? ` (match: ${match})` : ""}`);
}

/** A finding, and the skills and lines that have it. */
export function groupLines({ finding, places }: FindingGroup): Text[] {
  const { severity, rule, message, match, consequence } = finding;
  return [
    [COLOURS[severity](severity), `  ${rule}  ${oneLine(message)}`],
    ...(match ? [`  ${oneLine(match)}`] : []),
    ...(consequence ? [`  ${oneLine(consequence)}`] : []),
    ...places.map(({ skill, file, line }) =>
      dim(`  in ${oneLine(`${skill.name}: ${shortPath(join(dirname(skill.path), file))}`)}:${line}`),
    ),
  ];
}

/** A finding with its line, a caret under the match, and what could happen. */
export function findingLines(finding: AuditedSkill["findings"][number]): Text[] {
  const { file, line, column, severity, rule, message, match, flags, accepted, fingerprint, excerpt } = finding;
  const colour = COLOURS[severity];
  const head = [`  ${oneLine(file)}:${line}:${column}  `, colour(severity), `  ${rule}  ${oneLine(message)}`];
  const note =
    accepted === undefined
      ? flags && fingerprint && `flags the skill; fingerprint ${fingerprint}`
      : `accepted: ${accepted}`;
  const tail = [
    ...(finding.consequence ? [`    ${oneLine(finding.consequence)}`] : []),
    ...(note ? [dim(`    ${oneLine(note)}`)] : []),
  ];
  if (!excerpt) return [head, ...(match ? [`    ${match}`] : []), ...tail];

  const gutter = `    ${line} | `;
  const room = Math.max(20, terminalWidth() - gutter.length - stringWidth(excerpt.before));
  const from = cut(excerpt.from, room);
  const carets = "^".repeat(Math.max(1, Math.min(stringWidth(match), stringWidth(from))));
  const underline = [
    dim(`${" ".repeat(gutter.length - 2)}| `),
    " ".repeat(stringWidth(excerpt.before)),
    colour(carets),
  ];
  // A match that was decoded, or put together from several lines, cannot be read off this one.
  const isShown = excerpt.from.startsWith(match.replace(/…$/, "").slice(0, 100));
  return [head, [dim(gutter), excerpt.before, from], underline, ...(isShown ? [] : [`    match: ${match}`]), ...tail];
}
