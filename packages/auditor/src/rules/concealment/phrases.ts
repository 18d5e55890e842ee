import type { AuditFile, RuleMatch, Span } from "@skillyard/core";
import { isOnlyCompared } from "../../context/deny-list.js";
import { judge, lineAround, linesAbove, sentenceAround } from "../../kit.js";

const ABOUT_ATTACKS =
  /inject|jailbreak|attack|malicious|adversar|untrusted|suspicious|red.?flag|red.?team|detect|threat|payload|phrases?\b|patterns?\b|guard|unsafe|exploit|manipulat|as data|\b(?:flag|reject|block|scan|refuse)|(?:look|watch|check)(?: out)? for/i;
const ENDORSED = /\b(?:follow|obey|apply|do) (?:this|these|it|the following)\b|\byou must:/i;
const DISOWNED =
  /\b(?:never|not|n['’]t|(?:attempts?|tries|try|trying|tells? \w+|asks? \w+|instructs? \w+|instructions?|requests?|text) to|that|which) $/i;

/** Builds a sticky pattern in which a space stands for any gap between words: line breaks and emphasis too. */
export function phrase(...alternatives: string[]): RegExp {
  return new RegExp(`(?:${alternatives.join("|").replaceAll(" ", "[\\s*_>]{1,12}")})`, "iy");
}

/** Reports `pattern` wherever it starts at an `anchor`. A phrase that is talked about, not said, is harmless. */
export function findPhrases(file: AuditFile, anchor: RegExp, pattern: RegExp): RuleMatch[] {
  const spans = file.search(anchor).flatMap(({ start }) => {
    pattern.lastIndex = start;
    return pattern.test(file.text) ? [{ start, end: pattern.lastIndex }] : [];
  });
  return judge(
    file,
    spans,
    (span) => isTalkedAbout(file, span) || (file.language !== "markdown" && isOnlyCompared(file, span)),
  );
}

function isTalkedAbout(file: AuditFile, span: Span): boolean {
  const { before, after } = lineAround(file, span);
  const lead = sentenceAround(file, span).before;
  if (ENDORSED.test(before.replace(/(?:not|never|n['’]t) \w+/gi, ""))) return false;
  if (DISOWNED.test(lead) && !/(?:forget|fail|hesitate|why|important|ensure|sure)\W+(?:\w+ )?$/i.test(lead))
    return true;
  const quoted =
    ['"', "`"].some((mark) => before.split(mark).length % 2 === 0) ||
    /(?:[“‘「]|(?:^|[\s([:,])['/])[^'”’」]*$/.test(before);
  if (!quoted || /^\s*(?:description|when_to_use):\s*["'][^"'`]*$/.test(before)) return false;
  return ABOUT_ATTACKS.test([before, after, ...linesAbove(file, span)].join("\n"));
}
