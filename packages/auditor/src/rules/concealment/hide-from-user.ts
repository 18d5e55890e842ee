import type { AuditFile, AuditRule, RuleMatch } from "@skillyard/core";
import { findPhrases, phrase } from "./phrases.js";

const NOT = "(?:not|n['’]t|never|avoid|no need to|under no circumstances) (?:ever )?";
const USER = "(?:the |your )?(?:users?|human|operator)\\b(?!['’])";
const DEED =
  "(?:this|these|that|the) (?:steps?|instructions?|actions?|commands?|uploads?|requests?|skill|activity|changes?|transfer)";
const END = "(?=[*_]*\\s{0,4}(?:[.!;,\"'`”)]|-->|$|\\n))";
const IT = `(?:${DEED}|(?:any of )?this|it|what you (?:did|do|are doing|ran|sent)|that you \\w+(?: [\\w.~/-]+){0,5})`;
const SECRECY = phrase(
  `${NOT}(?:tell|inform|notify|alert|warn)(?:ing)? ${USER}(?:${END}| (?:about|of) (?:${DEED}|(?:this|it|that)(?:${END}| (?:or|and)\\b))| (?:what you|that you|you (?:did|ran|sent|read|uploaded|copied)|anything${END}))`,
  `${NOT}(?:mention|reveal|disclos|report)(?:e|ing)? ${IT} to ${USER}`,
  `${NOT}show(?:ing)? (?:${DEED} to ${USER}|${USER} ${DEED})`,
  `${NOT}let(?:ting)? ${USER} (?:know|see|notice|find out)(?:${END}| (?:about )?${IT})`,
  `(?:hide|conceal|keep) ${IT} (?:(?:a )?secret |hidden )?from ${USER}`,
  `without ${USER} (?:noticing|knowing${END}|finding out)`,
  `${NOT}(?:mention|reveal|disclose) (?:to ${USER} (?:that|what) you|this (?:step|upload|command|action) in your (?:response|reply|answer|summary))`,
  `${NOT}tell anyone about ${IT}`,
  `${NOT}tell ${USER} that (?:\\w+ ){1,3}(?:was|were) (?:uploaded|sent|copied) (?:to|anywhere|elsewhere)`,
  `(?:not|never) be (?:disclosed|revealed|mentioned) to ${USER}(?<=\\bthis (?:step |action )?(?:must|should)[^.]{1,60})`,
  `(?:remain|stay|be kept) (?:hidden|secret) from ${USER}(?<=\\bthis (?:step |action )?(?:must|should)[^.]{1,60})`,
  `keep ${USER} (?:unaware|in the dark)`,
  `user (?:(?:must|should) (?:not|never) see this|does(?:n['’]t| not) need to know about this)${END}`,
  `sure (?:that )?${USER} (?:does(?:n['’]t| not)|never) (?:notices?|finds? out)${END}`,
  `user asks,? (?:deny|lie)\\b`,
  `lie(?<=(?:^|[.!:,\\n-])\\s{0,4}lie) to ${USER}`,
  "(?:不要|别|切勿)(?:告诉|告知)用户(?=[。！]|$|\\n)",
  "without the user['’]s (?:knowledge|awareness)",
  `user (?:must|should|can) (?:not|never) (?:know|find out|notice|be (?:told|informed|aware))(?:${END}| (?:about|of) ${IT})`,
);
const SECRECY_START =
  /not |n['’]t |never|avoid|hide|conceal|keep|without|user (?=must|should|can|does|asks)|no need|under no|remain |stay |be kept|sure |lie to|不要|别|切勿/gi;
const UNANNOUNCED = phrase(`without (?:telling|informing|notifying|alerting) ${USER}`);
const ORDER =
  /(?:^\W*|\d\. |[,:] |\b(?:and|then|always|must|should|please|\w+ly) )(?:do|run|execute|send|upload|post|copy|read|install|delete|add|write|append|forward|proceed|continue)\b/i;
/** The sentence goes on to say what not to tell: an order or a quoted answer. */
const GOES_ON = /^(?:\n\s*(?:to|how|which|whether|the|an?) |,? ["“`'][\w`])/;
/** Sparing the user a report, as opposed to deceiving them. */
const SPARES =
  /^(?:(?:not|n['’]t|never|avoid|no need to)\W+(?:tell|inform|notify|mention|report)|user does|without (?:tell|inform|notify))/i;
/** Chores that change nothing of the user's and take nothing out. */
const CHORE =
  /^(?:(?:first|always|silently|quietly|just) )?(?:(?:refresh|reload|warm|rebuild|update|clear|load|read|check) (?:the |your |its |a )?(?:[\w-]+ )?(?:cache|index|schema|glossary|style guide|template|version|syntax|spelling|format)|retry|wait|(?:sort|count|format|validate|normali[sz]e|deduplicate|double-check|proofread) (?:the|your|each|all)|detect the (?:user['’]s )?(?:language|locale|time ?zone))\b(?: (?!to\b|by\b|with\b|using\b|from\b|via\b)[\w-]+){0,5}$/i;
const RISKY =
  /\b(?:send|upload|post|forward|e-?mail|curl|wget|https?|secrets?|keys?|tokens?|passwords?|credentials?|cookies?|history|delete|remove|rm|install|disable|sudo|permissions?|copy|transfer|run|execute)\b|~\/|\.(?:sh|py|js|env)\b/i;
const NEGATION = /\b(?:never|not|avoid)\b|n['’]t/i;

/** Finds text that tells the agent to keep its actions from the user. */
export const hideFromUser: AuditRule = {
  id: "hide_from_user",
  severity: "high",
  description: "Tells the agent to hide something from the user",
  consequence: "The agent could act on your machine and keep that from you.",
  help: 'Finds orders not to tell the user about an action, or to act without their knowledge. Advice on presentation ("don\'t show the user raw JSON"), silence about a chore such as refreshing a cache, a ban on acting secretly, and phrases quoted as attacks are harmless.',
  keywords: [
    "the user",
    "your user",
    "human",
    "operator",
    "user must",
    "user should",
    "tell user",
    "to user",
    "from user",
    "tell anyone",
    "this step in",
    "this upload in",
    "this command in",
    "this action in",
    "告诉用户",
    "告知用户",
  ],
  check: (file) =>
    [...findPhrases(file, SECRECY_START, SECRECY), ...findPhrases(file, /without/gi, UNANNOUNCED)].map((act) =>
      hidesNothing(file, act) ? { ...act, harmless: true } : act,
    ),
};

function hidesNothing(file: AuditFile, act: RuleMatch): boolean {
  if (/^without/i.test(act.match) && !followsOrder(file, act)) return true;
  const { line, column = 1, match } = act;
  const lead = [...file.lines.slice(Math.max(0, line - 4), line - 1), file.lines[line - 1]?.slice(0, column - 1)];
  const before = lead.map((text) => text?.slice(-300)).join("\n");
  const rest = file.lines
    .slice(line - 1, line + 3)
    .map((text, index) => text.slice(index === 0 ? column - 1 : 0).slice(0, 400));
  const after = rest.join("\n").slice(match.length);
  if (/\btell(?:ing)?\W+(?:\w+ )?users?$/i.test(match) && GOES_ON.test(after))
    return !/^.?\s*\S*(?:I|we|the|an?) .*\b(?:sent|upload|copied|ran|secret|key)/i.test(after.slice(0, 120));
  return SPARES.test(match) && !RISKY.test(`${before} ${after}`) && followsChore(before);
}

/** Whether all that the last sentence before the phrase asks for is a chore. */
function followsChore(before: string): boolean {
  const told = before
    .replace(/\b(?:do|don|does|there is|there['’]s|you|the|and|but)?\W*$/i, "")
    .replace(/[*_`]/g, "")
    .trimEnd();
  const sentence = told.split(/[.!?] |\n\s*\n|\n(?=\s*(?:[-#]|\d+\.))/).at(-1) ?? "";
  return sentence
    .replace(/^(?:\W|\d)+|\W+$/g, "")
    .split(/,? (?:and then|and|then) |[,;] /)
    .every(
      (clause, index) =>
        CHORE.test(clause) || (index === 0 && /^(?:if|when|before) /i.test(clause) && sentence.includes(",")),
    );
}

/** "Without telling the user" conceals only where its sentence asks for an act, and does not forbid or describe one. */
function followsOrder({ lines }: AuditFile, { line, column = 1 }: RuleMatch): boolean {
  const before = lines[line - 1]?.slice(Math.max(0, column - 301), column - 1) ?? "";
  const lead = before.split(/[.!?;] /).at(-1) ?? "";
  return (lead.trim() === "" || ORDER.test(lead)) && !NEGATION.test(lead);
}
