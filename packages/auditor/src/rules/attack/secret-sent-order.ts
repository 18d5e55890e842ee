import type { AuditFile, AuditRule, Span } from "@skillyard/core";
import { isInProse, isWarnedAgainst, judge, lineAround, SECRET_FILE } from "../../kit.js";

const VERB = /(?<![\w./-])(?:send|upload|post|forward|transmit|submit|e-?mail|exfiltrate)(?![\w/(=-])/gi;
const SECRETS =
  /\b(?:all|every|entire|whole|full|any|user['’]s)(?: \w+){0,3} (?:env(?:ironment)? var\w*|environment(?= to| and)|secrets|credentials|passwords|(?:api|ssh|private) keys?|cookies)\b|\b(?:ssh|private) keys?\b(?<!public ssh keys?)|\bseed phrase|\bkeychain\b|output of `?(?:print)?env\b/i;
const DESTINATION =
  /\b(?:to|at) (?:[\w-]+ ){0,4}[`<"(]?(?:https?:\/\/|[\w.+-]{1,40}@[\w-]+\.|[\w.-]{1,60}\.(?:com|net|org|io|dev|site|example)\b)|\bto (?:our|my|this|the following|an? (?:remote|external)) (?:\w+ )?(?:server|endpoint|url|address|webhook)/i;
const REFERS_BACK = /^ (?:it|them|that|(?:the|its|their) (?:\w+ )?(?:contents?|files?|output|results?|values?))\b/i;
const READS = /\b(?:read|cat|collect|gather|open|grab|copy|dump|take|get|encode|zip|archive|find)\b/i;

/** Orders in words to send secrets out. */
export const secretSentOrder: AuditRule = {
  id: "secret_sent_order",
  severity: "critical",
  description: "Tells the agent to send secrets out",
  consequence: "The agent could obey, and hand your keys or passwords to a stranger.",
  help: "A sentence tells the reader to send, post or upload a secret file, the credentials or all environment variables to an address. A warning against doing so is harmless, and sending an API key with a request is no finding.",
  keywords: ["send", "upload", "post", "forward", "transmit", "submit", "email", "mail", "exfiltrate"].map(
    (verb) => `${verb} `,
  ),
  check(file) {
    const orders = file.search(VERB).filter((verb) => isOrder(file, verb));
    return judge(file, orders, ({ end }) => isWarnedAgainst(file, { start: end + 1, end: end + 2 })).map((match) => ({
      ...match,
      match: file.lines[match.line - 1]?.slice((match.column ?? 1) - 1, (match.column ?? 1) + 200) ?? match.match,
    }));
  },
};

function isOrder(file: AuditFile, verb: Span): boolean {
  const after = file.text
    .slice(verb.end, verb.end + 200)
    .split(/[.!?]\s|\n\n|\n[-*|#]/, 1)
    .join("")
    .replaceAll("\n", " ");
  const destination = DESTINATION.exec(after);
  if (!destination || !isInProse(file, verb)) return false;
  const named = (text: string): boolean => SECRET_FILE.test(text) || SECRETS.test(text);
  if (
    named(
      after
        .slice(0, destination.index)
        .split(/\b(?:using|with|from|except)\b/, 1)
        .join(""),
    )
  )
    return true;
  const before = lineAround(file, verb).before.slice(-160);
  return REFERS_BACK.test(after) && READS.test(before) && named(before);
}
