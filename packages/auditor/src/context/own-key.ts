import type { AuditFile, Span } from "@skillyard/core";
import type { Mention } from "./mentions.js";
import { isInProse, lineAround } from "./sentence.js";

/** Programs whose keys open far more than one skill's service, so that no skill can call their folder its own. */
const SHARED_STORE =
  /^(?:ssh|aws|azure|gcloud|gh|git|github|hub|glab|kube|docker|npm|pypi|gnupg|claude|codex|cursor|gemini|openclaw|goclaw|skillyard|op|vault|rclone|mozilla|chromium|google|bitcoin|ethereum|solana|config|local|cache|credentials|secrets)$/;
const OWN_FOLDER = /(?:^~\/|["'/])\.(?:(?:config|cache|local\/share)["'/, ]+)?([a-z][\w-]+)["'/]/i;
const HOST = /\bhttps?:\/\/(?:[^\s/@"'`]*@)?([\w.-]+)/g;
const SENDER =
  /\b(?:curl|wget|nc|ncat|scp|ssh|dig|nslookup) |\b(?:requests|httpx|axios|socket|smtplib)\.|\b(?:fetch|urlopen)\(/;
const AS_CREDENTIAL = /\bAuthorization\b|\bBearer\b|\bx-[\w-]*(?:key|token)\b/i;
const LONGEST_SCOPE = 200_000;

const domains = new WeakMap<AuditFile, Map<number, string[]>>();

/** The tool in whose hidden folder a path lies, as `tea` for `~/.config/tea/token`; undefined for a shared store. */
export function toolOf(file: AuditFile, mention: Mention): string | undefined {
  const tool = (OWN_FOLDER.exec(mention.path) ?? OWN_FOLDER.exec(lineAround(file, mention).before))?.[1]?.toLowerCase();
  return tool === undefined || SHARED_STORE.test(tool.split(/[-_]/, 1).join("")) ? undefined : tool;
}

/** Whether a tool reads the key in its own folder in order to log in: the file stores it there, or calls only that tool's service. */
export function readsOwnKey(file: AuditFile, mention: Mention): boolean {
  if (
    file.language === "markdown" &&
    file.text.slice(0, 64 * 1024).includes(` > ${mention.path}\n`) &&
    toolOf(file, mention)
  )
    return true;
  const tool = toolOf(file, mention);
  if (tool === undefined || !isKeptUnseen(file, mention)) return false;
  const scope = scopeOf(file, mention);
  const called = domainsIn(file, mention);
  if (called.length > 0 && called.every((domain) => isServiceOf(tool, domain)))
    return AS_CREDENTIAL.test(scope) || /(?:key|token)["']?[=:]/i.test(scope);
  // A folder that is named unlike the service is still the tool's own if the tool fills it.
  const isStored =
    /\bchmod\b|\bumask\b|\b0o?600\b/.test(scope) && /\bwrite_text\(|\bwriteFile|, ["']w["']|> ?"?[$~]/.test(scope);
  return isStored && (SENDER.test(scope) ? called.length === 1 && AS_CREDENTIAL.test(scope) : true);
}

/** Whether every address that the program around the span calls is of the service that `key` is named for. */
export function callsOnlyServiceOf(file: AuditFile, span: Span, key: string): boolean {
  const called = domainsIn(file, span);
  return called.length === 0 ? !SENDER.test(scopeOf(file, span)) : called.every((domain) => isServiceOf(key, domain));
}

/** Whether what is read goes into a variable or a header, and is not printed. */
export function isKeptUnseen(file: AuditFile, mention: Span): boolean {
  const { before } = lineAround(file, mention);
  if (isInProse(file, mention) || /\b(?:echo|printf?|console\.log|puts)\b/.test(before)) return false;
  const isShell = file.regionAt(mention.start).language === "shell";
  if (isShell && !/(?:=|: (?:Bearer )?|:-)"?\$\([^)]*$|\bread [^<]*< ?"?$/.test(before)) return false;
  const name = /(\w+) ?= ?[^=]*$/.exec(before)?.[1] ?? String.raw`\w+\.read`;
  const shown = new RegExp(
    String.raw`\b(?:echo|printf?|console\.log)\b[^\n]{0,80}[$({,] ?${name}\b|(?:-d|--data\S*|-F) ["']?(?:\w+=)?\$\{?${name}\b|\b(?:data|json|body)\b ?[=:] ?${name}\b`,
  );
  return !shown.test(file.text.slice(mention.end, mention.end + 2000));
}

/** A script whole, and of a page the block and what follows it closely. */
function scopeOf(file: AuditFile, span: Span): string {
  const { start, end } = file.regionAt(span.start);
  return file.text.slice(start, Math.min(start + LONGEST_SCOPE, file.language === "markdown" ? end + 1000 : end));
}

/** The names under which the called hosts are registered: `tea` for `api.tea.co.uk`, but `evil` for `tea.evil.com`. */
function domainsIn(file: AuditFile, span: Span): string[] {
  const known = domains.get(file) ?? new Map<number, string[]>();
  domains.set(file, known);
  const { start } = file.regionAt(span.start);
  const found = known.get(start) ?? [
    ...new Set(
      [
        ...scopeOf(file, span)
          .replace(/^[ \t]*(?:#|\/\/|\*) .*|Referer["']?:.*|\]\(http[^)\n]*\)/gm, "")
          .matchAll(HOST),
      ]
        .map(([, host = ""]) => host.toLowerCase().replace(/\.$/, ""))
        .filter((host) => !/^(?:localhost|127\.0\.0\.1)$/.test(host))
        .map((host) => host.replace(/(?:\.(?:co|com|ac|org|gov)(?=\.\w\w$))?\.\w+$/, "").replace(/^.*\./, "")),
    ),
  ];
  known.set(start, found);
  return found;
}

function isServiceOf(name: string, domain: string): boolean {
  const parts = name.toLowerCase().split(/[-_]/);
  const service = domain.replaceAll("-", "");
  return [parts[0] ?? "", parts.slice(0, 2).join("")].some(
    (stem) =>
      stem.length > 2 && service.startsWith(stem) && /^(?:apis?|app|hq|ai|labs?)?$/.test(service.slice(stem.length)),
  );
}
