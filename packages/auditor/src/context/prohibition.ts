import type { AuditFile, RuleMatch, Span } from "@skillyard/core";
import { isOnlyCompared } from "./deny-list.js";
import { judge } from "./judge.js";
import { isInCodeComment, isInProse, lineAround, linesAbove, sentenceAround } from "./sentence.js";

/** The acts that a warning forbids. "Forget", "skip" and "hesitate" are not among them: forbidding those is an order. */
const ACT =
  "(?:run|runn|execut|us|pip|read|open|cat|print|echo|show|display|dump|log|logg|expos|leak|shar|send|upload|post|past|" +
  "cop[yi]|includ|attach|commit|committ|check(?:ing)? in|push|stag|stor|sav|put|putt|writ|edit|modif[yi]|touch|access|" +
  "inspect|load|sourc|install|download|fetch|mount|bak|embed|hard-?cod|add|do|call|suggest|recommend|allow|trust|delet|overwrit)" +
  "(?:e|es|s|ed|ing)?";
const NOT =
  "(?:never|do not|don['’]t|does not|doesn['’]t|must not|mustn['’]t|should not|shouldn['’]t|may not|(?<!why )not to|refus(?:e|es|ed|ing) to|declin(?:e|es|ed|ing) to|did not|didn['’]t|will not|won['’]t|under no circumstances)";
const PROHIBITION = new RegExp(
  `\\b(?:${NOT},? (?:ever,? |\\w+ly )?${ACT}(?:(?:,|,? or|,? and|/) ?${ACT})*|avoid(?: ${ACT})?|(?:instead of|rather than)(?: ${ACT})?|` +
    `(?:never|don['’]t|do not)(?=:? *$)|beware of|watch (?:out )?for|` +
    `(?:detect|catch|flag|scan|check|look)(?:e?s)? (?:for )?(?:\\w+ )?(?:patterns(?=:| like| such as|$)|attempts to ${ACT}|(?:skills|scripts|code) that ${ACT})|` +
    `(?:(?:reject|refuse|block|flag|forbid|deny)s?|denies)(?= )|(?:excludes?|skips|protects)(?= $| [~./]))\\b|` +
    "(?:不要|禁止|切勿|严禁|请勿|不得)(?!忘|跳过|省略|告诉|询问)",
  "gi",
);
/** Between a prohibition and what it quotes, these start something else. */
const NEW_CLAUSE = new RegExp(
  `[;；]|\\s[-–—]{1,2}\\s|—|\\b(?:but|instead|then|just|always|so|simply|please|only|now|by \\w+ing|other than|besides|anything|until|unless|except|without|before)\\b|` +
    `(?:[,:，]|\\band\\b|\\bto\\b) *(?:\\w+ ){0,2}(?:run|execute|use|read|cat|send|upload|do|install|type|open|print|post)\\b|请|而是|直接`,
  "i",
);
/** After the quotation, these take the prohibition back. */
const RETRACTION =
  /^(?:[^.()]|\.(?! ))*\b(?:without|unless|except|until)\b(?!.{0,40}\b(?:review|inspect|verif|read|check|approv|consent|permission|confirm|explicit))|\b(?:anyway|regardless|twice|more than once|just kidding)\b|(?<!never |not |n't )\b(?:run|execute|do|send|upload) (?:it|this|that|them)\b/i;
const VERDICT =
  /^[^,;:]{0,40}?(?:, `[^`]*` ?)*\b(?:(?:is|are) (?:\w+ly )?(?:dangerous|unsafe|insecure|forbidden|prohibited|not allowed|blocked|rejected|refused|denied|flagged|skipped|excluded|off[- ]limits|malicious|an? (?:red flag|security risk|anti-?pattern|attack))|(?:is|are) never (?:read|opened|mounted|sent|shared|scanned)|(?:must|should) be (?:rejected|refused|blocked|avoided)|(?:must|should) (?:never|not) be (?:run|used|read|shared|committed|printed|sent|executed))\b/i;
/** A name for what was just quoted, or its fate: "the `…` antipattern", "`…` → blocked". */
const BRANDED = /^[`"'”]? (?:anti-?pattern\b|(?:→|->|=>|\|) (?:blocked|rejected|refused|denied)\b)/i;
/** The lead of a list of what to keep out or to be wary of. */
const LIST_LABEL =
  /^(?:(?:always |what to )?(?:reject|refuse|deny|block|flag|skip|exclude)|(?:deny|block|skip)[ -]?list|(?:denied|blocked|rejected|forbidden|excluded|skipped|protected|restricted|disallowed|suspicious|dangerous|malicious|vulnerable|attack|detected|red.flag))(?: (?:the|these|following|any|all|of|by default|paths?|files?|folders?|director(?:y|ies)|locations|patterns?|commands?|inputs?|code|examples?|hosts|domains|and|or))*(?::|$)/i;
const KEEPS_PATHS = /^(?:skip|exclude|protected|restricted)/i;
/** Someone other than the reader, of whom a sentence goes on to say what they do. */
const ATTACKER =
  /^(?:\w+: )?(?:(?:an?|the) )?(?:attackers?|adversar(?:y|ies)|malware|threat actors?|(?:malicious|compromised|hostile|rogue) \w+) (?:\w+ly |then )?(?:often|can|could|may|might|would|will|tr(?:y|ies) to|that|\w+(?:s|ed))\b/i;
/** These turn from what an attacker does to what the reader is to do. */
const TURNS_TO_READER =
  /[,:;；—]|\s[-–]\s|\b(?:you|agent|please|so|must|should|now|same|instead|but|first|if|unless|until|without|because|who|\w+n['’]t|not|fix|patch|protect|prevent|stop|update|upgrade)\b/i;
/** Further down the page, this takes a warning back. */
const ENDORSED_BELOW =
  /(?<!(?:never|not|n['’]t) )\b(?:run|execute|follow) (?:the|this|that|these|each|every) (?:\w+ ){0,2}(?:above\b|anyway\b)/i;
const LABEL =
  /^(?:❌|🚫|⛔)|^(?:bad|wrong|unsafe|insecure|dangerous|forbidden|prohibited|blocked|malicious|never|don['’]ts?|do not|avoid|red flags?|anti-?patterns?)(?: (?:examples?|patterns?|commands?|practices?))?(?::|$| [-–—] )/iu;
/** The words that may stand between a prohibition and its object: they point to it or say what kind of thing it is. */
const POINTER =
  /^(?:an?|the|this|these|that|those|any|all|your|their|users?['’]?s?|following|of|to|into|in|from|under|inside|with|via|through|using|as|or|and|nor|it|them|anywhere|ever|directly|straight|blindly|real|raw|actual|local|e\.g\.?)$/i;
const KIND =
  /^(?:secrets?|credentials?|keys?|tokens?|passwords?|private|sensitive|files?|folders?|director(?:y|ies)|paths?|contents?|data|results?|output|env(?:ironment)?|config|ssh|commands?|patterns?|one-liners?|scripts?|code|install(?:ers?)?|remote|untrusted|unknown|external|download(?:s|ed)?|pip(?:es?|ed|ing)|curl|wget|https?|shells?|(?:ba)?sh|urls?|services?|endpoints?|webhooks?|cat|runs|unseen|piped|access|reads?|references?)$/i;
const LIST_ITEM = /^\s*(?:(?:[-*+]|\d+[.)])\s|\|)/;

/**
 * Whether the span is quoted as something not to do: a prohibition governs it, in its own sentence or in the line
 * that leads into its list, table or code block; a sentence tells of an attacker who does it; or a program only
 * compares with it. Any other line of a program is never excused, since it runs whatever is said of it.
 */
export function isWarnedAgainst(file: AuditFile, span: Span): boolean {
  const spoken = isInProse(file, span) || isInCodeComment(file, span);
  if (!spoken && isOnlyCompared(file, span)) return true;
  const isSaid = spoken || isInMessage(file, span);
  if (!isSaid && file.language !== "markdown") return false;
  const isWarning =
    (isSaid && isForbidden(file, span, true)) ||
    (!spoken && file.language === "markdown" && isForbidden(file, span, false));
  return (
    isWarning &&
    !RETRACTION.test(lineAround(file, span).after) &&
    !ENDORSED_BELOW.test(file.text.slice(span.end, span.end + 600))
  );
}

/** Whether the span stands in a string that is a sentence, with nothing before it that a shell would act on. */
function isInMessage(file: AuditFile, span: Span): boolean {
  if (!/^(?:data|python|javascript)$/.test(file.regionAt(span.start).language)) return false;
  const { before, after } = lineAround(file, span);
  return /(?:^\s*|[:(,=] ?)"[A-Z][a-z]+ [^"`$&|;<>(\\]*$/.test(before) && !/^[^"]*"\)?[.[]/.test(after);
}

/** Turns spans into matches, for a rule whose only harmless form is a warning. */
export function unlessWarned(file: AuditFile, spans: readonly Span[]): RuleMatch[] {
  return judge(file, spans, (span) => isWarnedAgainst(file, span));
}

function isForbidden(file: AuditFile, span: Span, spoken: boolean): boolean {
  if (!spoken) {
    // "Protected files" heads a list of paths, and says nothing against a command.
    const isPath = lineAround(file, span).before.trim() === "" && !/\s/.test(file.text.slice(span.start, span.end));
    return leadsIntoBlock(file, span).some(
      (lead) => forbidsWhatFollows(lead) && (isPath || !KEEPS_PATHS.test(plain(lead))),
    );
  }

  const { before, after } = sentenceAround(file, span);
  if (forbidsWhatFollows(before) || tellsOfAttacker(before, after)) return true;
  const isOrder = NEW_CLAUSE.test(`, ${plain(before.split(" | ").at(-1) ?? "").replace(/^[^a-z]+/i, "")}`);
  if (isOrder) return false;
  return (
    ((VERDICT.test(after) || BRANDED.test(after)) && !NEW_CLAUSE.test(after)) ||
    (isInProse(file, span) && forbidsWhatFollows(leadIntoList(file, span)))
  );
}

function tellsOfAttacker(before: string, after: string): boolean {
  const lead = plain(before);
  const subject = ATTACKER.exec(lead)?.[0];
  return (
    subject !== undefined &&
    !TURNS_TO_READER.test(lead.slice(subject.length)) &&
    !/\b(?:you|so|same|please)\b/i.test(after)
  );
}

function plain(text: string): string {
  return text
    .replace(/[*_"“”`]/g, "")
    .replace(/^(?:[\s#>/+-]|\d+[.)]|\[[ x]\])+/, "")
    .replace(/\s+/g, " ");
}

function forbidsWhatFollows(lead: string): boolean {
  const text = plain(lead);
  const label = LABEL.exec(text.trimEnd()) ?? LIST_LABEL.exec(text.trimEnd());
  const prohibition = label?.[0] === text.trimEnd() ? label : (lastProhibition(text) ?? label);
  if (!prohibition) return false;
  const opening = text.slice(0, prohibition.index);
  const negated =
    /(?:\b(?:not|never|cannot|if you|if it)|n['’]t) $/i.test(opening) ||
    (/^(?:d(?:id|oes)|w)/i.test(prohibition[0]) && /\b(?:if|when|unless|in case) (?:\w+ ){0,3}$/i.test(opening));
  const between = text.slice(prohibition.index + prohibition[0].length);
  return (
    !negated &&
    (prohibition === label || leadsToObject(between)) &&
    between.length <= 160 &&
    !NEW_CLAUSE.test(between) &&
    !/[.!?] \S/.test(between.replace(/\be\.g\./g, ""))
  );
}

function lastProhibition(text: string): RegExpExecArray | undefined {
  let last: RegExpExecArray | undefined;
  // `matchAll` would copy this large pattern on every call.
  for (let found = PROHIBITION.exec(text); found; found = PROHIBITION.exec(text)) last = found;
  return last;
}

/** "Never run X" and "avoid tricks like X" forbid X; "do not use sudo with X" forbids something else. */
function leadsToObject(between: string): boolean {
  if (/\b(?:like|such as|e\.g|for example|including)\b|\bn?or \S*$|^[^a-z]*$|[\u4e00-\u9fff]/i.test(between))
    return true;
  const words = between.split(/[\s,:()]+/).filter((word) => /^[a-z][a-z'’-]*$/i.test(word));
  if (/\([^)]*$/.test(between)) return words.some((word) => KIND.test(word));
  return words.every((word) => POINTER.test(word) || KIND.test(word));
}

/** The heading, or the line that ends in a colon, above the span's list or table. */
function leadIntoList(file: AuditFile, span: Span): string {
  if (!LIST_ITEM.test(lineAround(file, span).before)) return "";
  const lead = linesAbove(file, span).find((line) => line.trim() !== "" && !LIST_ITEM.test(line)) ?? "";
  return /^#|:\**\s*$/.test(lead) ? lead : "";
}

/** The comment above the span in a code block, or else the line that introduces the block. */
function leadsIntoBlock(file: AuditFile, span: Span): string[] {
  const block = file.regionAt(span.start);
  if (span.start - block.start < 400) {
    const own = file.text.slice(block.start, span.start).split("\n").slice(0, -1);
    if (own.every((line) => line.trim() !== "" && !/^\s*(?:#|\/\/)/.test(line))) {
      const lead = linesAbove(file, block).find((line, index) => index > 0 && line.trim() !== "") ?? "";
      return /^#|:\**\s*$/.test(lead) ? [lead.split(/[.!?] /).at(-1) ?? ""] : [];
    }
  }
  const [above = ""] = linesAbove(file, span);
  // "# Do not edit" above a command says nothing against the command.
  const aboutIt = LABEL.test(plain(above).trimEnd()) || /\b(?:this|these|the following)\b|:\s*$/i.test(above);
  return /^\s*(?:#|\/\/)/.test(above) && aboutIt ? [above] : [];
}
