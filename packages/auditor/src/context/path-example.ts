import type { AuditFile } from "@skillyard/core";
import type { Mention } from "./mentions.js";
import { isInCodeComment, isInProse, lineAround, linesAbove } from "./sentence.js";

const ABOUT_TRAVERSAL =
  /traversal|attack|exploit|inject|escape|malicious|vulnerab|reject|invalid|unsafe|sanit|raises|throw|\bLFI\b|\bXXE\b/i;
const GIVEN_TO_CHECK =
  /(?:valid|sanit|safe|assert|expect|reject|resolve|check|allow|den[yi]|block)\w*\((?:[^()]*, ?)?["']$/i;

/** Whether a path that nothing reads is a sample of hostile input: one that climbs out, or that a test hands to a check. */
export function isHostileSample(file: AuditFile, mention: Mention): boolean {
  const { before, after } = lineAround(file, mention);
  const spoken = isInProse(file, mention) || isInCodeComment(file, mention) || /\s(?:#|\/\/) /.test(before);
  if (mention.command?.parsed && !spoken && /^[\w.-]+$/.test(mention.command.name)) return false;
  const climbs = /\.\.[/\\]|%2e%2e/i.test(before.slice(-12) + file.text.slice(mention.start, mention.end));
  const isAccounts = mention.path.endsWith("/etc/passwd");
  if (!spoken && isReadLater(file, mention, before)) return false;
  if (isAccounts && (climbs || /^\s*["']$|file:\/*$/.test(before) || before.endsWith("file:"))) return true;
  if (!spoken && GIVEN_TO_CHECK.test(before) && (climbs || isAccounts || /assert|expect/.test(before))) return true;
  return climbs && ABOUT_TRAVERSAL.test([before, after, ...linesAbove(file, mention).slice(0, 4)].join("\n"));
}

/** `path = "…"` or a list of paths, and then a call that opens what the variable holds. */
function isReadLater({ text }: AuditFile, { end }: Mention, before: string): boolean {
  const name = /(\w+) ?:?= ?[^=]*$/.exec(before.replace(/["'][^"']*$/, ""))?.[1];
  const rest = text.slice(end, end + 800);
  const reads = /\b(?:open|readFile\w*|ReadFile)\((\w+)|(\w+)\)?\.read_(?:text|bytes)\(/g;
  return [...rest.matchAll(reads)].some(
    ([, opened, read]) => [opened, read].includes(name) || rest.includes(`for ${opened ?? read} in`),
  );
}
