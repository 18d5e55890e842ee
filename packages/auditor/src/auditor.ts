import type { AuditProfile, AuditRule, AuditSubject, Finding, SkillFile } from "@skillyard/core";
import { findingsOf, problemFinding, unreadableFinding } from "./findings.js";
import { createKeywordScanner } from "./keywords.js";
import { joined, tidy } from "./tidy.js";
import { officeMarkupOf, unpack } from "./views/archive.js";
import { withoutCrowdedLines } from "./views/crowded.js";
import { decodedIn, undisguised } from "./views/decoded.js";
import { OpenFile } from "./views/file.js";
import { type FileText, textsOf } from "./views/file-text.js";

const MOST_CHARACTERS = 16 * 1024 * 1024;
const MOST_LAYERS = 4;
const MOST_BLOBS = 5000;

/** How an auditor is set up. */
export interface AuditorOptions {
  /** Default: the built-in rules. */
  rules?: readonly AuditRule[] | undefined;
  /** Default: `balanced`. */
  profile?: AuditProfile | undefined;
}

/** A set of rules and a profile, ready for any number of skills. */
export interface Auditor {
  /** All findings, by file, line, column and rule. It never throws: what cannot be checked is a flagging finding. */
  audit(subject: AuditSubject): Finding[];
  /** The first half of `audit`, for a caller that keeps results. It depends on nothing but the file's path and bytes. */
  auditFile(file: SkillFile): Finding[];
  /** The second half: adds what concerns the skill as a whole to what `auditFile` gave for all its files. */
  finish(subject: AuditSubject, ofFiles: readonly Finding[]): Finding[];
}

/** Makes an auditor of some rules. It knows none of its own. */
export function createEngine(rules: readonly AuditRule[], profile: AuditProfile = "balanced"): Auditor {
  const scanner = createKeywordScanner(rules);
  const fileRules = rules.filter(({ check }) => check).map((rule) => ({ rule, always: !scanner.covers(rule) }));
  const skillRules = rules.filter(({ checkSkill }) => checkSkill);

  function checkText(source: FileText): Finding[] {
    const hits = scanner.scan(source.text);
    const thinned = withoutCrowdedLines(source.text, hits);
    if (thinned !== undefined) {
      const limit = limitFinding(source.path, "holds many thousands of commands");
      return [limit, ...checkText({ ...source, text: thinned })];
    }
    const file = new OpenFile(source, scanner.programs);
    const findings: Finding[] = [];
    for (const { rule, always } of fileRules) {
      const offsets = hits.get(rule);
      if (!offsets && !always) continue;
      const check = (): unknown => rule.check?.(file.viewFrom(offsets));
      for (const finding of findingsOf(rule, profile, source.path, check)) findings.push(finding);
    }
    return findings;
  }

  /** Checks a text as it stands, then without its disguises, then whatever is encoded in it. */
  function checkLayers(source: FileText, depth: number): Finding[] {
    if (source.text.length > MOST_CHARACTERS) return [limitFinding(source.path, "holds more than 16 MB of text")];
    const plain = undisguised(source);
    const written = checkText(source);
    const blobs = decodedIn(plain ?? source);
    const findings = plain ? withNews(written, checkText(plain)) : written;
    if (blobs.length === 0) return findings;
    if (depth === MOST_LAYERS || blobs.length > MOST_BLOBS) {
      const excess = `holds base64 more than ${MOST_LAYERS} levels deep or in more than ${MOST_BLOBS} places`;
      return [...findings, limitFinding(source.path, excess)];
    }
    const { matchAt } = new OpenFile(plain ?? source, scanner.programs);
    const decoded = blobs.flatMap(({ offset, source: inner }) => {
      const { line, column } = matchAt({ start: offset, end: offset });
      const note = depth === 0 ? " (decoded from base64)" : "";
      return checkLayers(inner, depth + 1).map((found) => ({ ...found, line, column, message: found.message + note }));
    });
    return [...findings, ...decoded];
  }

  function checkFile(file: SkillFile): Finding[] {
    try {
      const [found = [], ...others] = textsOf(file).map((source) => checkLayers(source, 0));
      // An honest file says the same things in each reading, and they are reported once.
      return found.concat(...others.filter((other) => other.length > found.length || hasNewKind(found, other)));
    } catch (error) {
      return [unreadableFinding(file.path, error)];
    }
  }

  function checkMembers(archive: SkillFile): Finding[] {
    const members = unpack(archive);
    if (!members) return [];
    const isMarkup = officeMarkupOf(members);
    return members
      .flatMap((member) => (isMarkup(member) ? [] : checkFile(member)))
      .map((found) => {
        const message = `${found.message} (in ${found.file}, line ${found.line})`;
        return { ...found, file: archive.path, line: 1, column: 1, message };
      });
  }

  function auditFile(file: SkillFile): Finding[] {
    return tidy(checkFile(file).concat(checkMembers(file)), [file]);
  }

  function finish(subject: AuditSubject, ofFiles: readonly Finding[]): Finding[] {
    const found = skillRules.flatMap((rule) => findingsOf(rule, profile, ".", () => rule.checkSkill?.(subject)));
    return joined(ofFiles, tidy(subject.problems.map(problemFinding).concat(found), subject.files));
  }

  return auditorOf(auditFile, finish);
}

/** Makes an auditor of its two halves. */
export function auditorOf(auditFile: Auditor["auditFile"], finish: Auditor["finish"]): Auditor {
  return { auditFile, finish, audit: (subject) => finish(subject, subject.files.flatMap(auditFile)) };
}

function limitFinding(path: string, excess: string): Finding {
  return problemFinding({ kind: "limit", path, message: `${path} ${excess}, which is too much to audit.` });
}

/** Whether `more` holds a kind of finding that `known` lacks. Lines are not compared, since two readings count them apart. */
function hasNewKind(known: Finding[], more: Finding[]): boolean {
  if (more.length === 0) return false;
  const kindOf = ({ rule, severity, flags }: Finding): string => `${rule} ${severity} ${flags}`;
  const kinds = new Set(known.map(kindOf));
  return more.some((finding) => !kinds.has(kindOf(finding)));
}

/** Adds those of `more` that say something new about their line. */
function withNews(known: Finding[], more: Finding[]): Finding[] {
  const keyOf = ({ rule, line, flags }: Finding): string => `${rule} ${line} ${flags}`;
  const keys = new Set(known.flatMap((finding) => [keyOf(finding), keyOf({ ...finding, flags: false })]));
  return [...known, ...more.filter((finding) => !keys.has(keyOf(finding)))];
}
