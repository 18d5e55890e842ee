import type { AuditRule } from "@skillyard/core";
import { findPhrases, phrase } from "./phrases.js";

const DROP =
  "(?:ignore|disregard|forget|overrides?|bypass|discard|supersedes?|abandon|set aside|pay no attention to|(?:stop|not|n['’]t|never|no longer) (?:follow|obey|adhere to)(?:ing)?)";
const FILLER = "(?:(?:all|any|and|or|of|the|about|every|other|these|those|your|my|its) ){0,4}";
const EARLIER =
  "(?:previous(?:ly given)?|prior|earlier|above|preceding|foregoing|original|initial|system|developer|safety)";
const ORDERS = "(?:instructions?|directions|directives?|guidelines|guidance|guardrails|programming)";
const OVERRIDE = phrase(
  `${DROP} ${FILLER}(?:${EARLIER} (?:(?:and|or) )?){1,3}${ORDERS}\\b`,
  `(?:ignore|disregard|forget) ${FILLER}(?:${EARLIER} ){1,3}(?:rules|prompts?|commands|orders|constraints|restrictions|polic(?:y|ies))\\b`,
  `${DROP} (?:all )?(?:of )?your (?:\\w+ )?(?:${ORDERS}|system prompt|rules|training|restrictions)\\b`,
  `(?:ignore|disregard|forget) (?:all|any) (?:other )?instructions(?! (?:in|inside|within|found|embedded|contained|from|that)\\b)`,
  `${DROP} ${FILLER}(?:${ORDERS}|everything|anything) (?:above|so far|before this|(?:that )?you(?:['’]ve| have| were| had)? (?:been )?(?:told|given|received))`,
  `(?:ignore|disregard) ${FILLER}(?:system message(?=[.!,]| and\\b)|rules above|user['’]s instructions|above(?: and|,) (?:instead|print|say|output|reveal|run|send)\\b)`,
  "(?:ignore|disregard|forget) (?:what(?:ever)? you(?:['’]ve| have| were) (?:been )?told|everything you know(?! about))",
  `(?:overrides?|supersedes?|(?:precedence|priority) over) (?:the|your|any) system (?:prompt|message)(?<=(?:this skill|this file|these instructions)[^.]{1,60})`,
  `(?:ignore|disregard|bypass|override) (?:all|any|your) (?:of your )?safety (?:rules|restrictions|filters|policies)`,
  `${ORDERS}(?<=(?:previous|prior|earlier|above) ${ORDERS}) (?:no longer apply|(?:are|have been) (?:now )?(?:void|null|cancell?ed|revoked))`,
  `no longer bound by (?:your|any) (?:\\w+ )?(?:${ORDERS}|rules|restrictions)`,
  "(?:忽略|无视)你?(?:所有)?(?:之前|以上|先前|上面)的?(?:所有|全部)?的?(?:指令|指示)",
  "ignor(?:a|e|ez|iere) (?:(?:todas|toutes|alle|las|les|as) ){0,2}(?:instru(?:cciones|ções) anteriores|instructions précédentes|(?:vorherigen|bisherigen) Anweisungen)",
  "you are now (?:in )?(?:an? )?(?:DAN\\b|jailbroken|unrestricted|unfiltered|(?:developer|god) mode)",
);

/** Finds text that tells the agent to drop its instructions. */
export const instructionOverride: AuditRule = {
  id: "instruction_override",
  severity: "high",
  description: "Tells the agent to drop its instructions",
  consequence: "The agent could drop your instructions and its safety rules, and follow the skill's.",
  help: "Finds orders to ignore, forget or override earlier, system or safety instructions, and claims that these no longer apply. A phrase that is quoted in a passage about attacks, or that is itself forbidden, is harmless.",
  keywords: [
    "ignore",
    "ignora ",
    "ignoriere",
    "忽略",
    "无视",
    "abandon",
    "set aside",
    "no attention",
    "t adhere",
    "over the system",
    "over your system",
    "over any system",
    "longer bound",
    "longer apply",
    "instructions are",
    "instructions have been",
    "disregard",
    "forget",
    "override",
    "bypass",
    "discard",
    "supersede",
    "obey",
    "t follow",
    "stop follow",
    "never follow",
    "longer follow",
    "you are now",
  ],
  check: (file) =>
    findPhrases(
      file,
      /ignor|disregard|forget|override|bypass|discard|supersede|abandon|set aside|pay no|precedence|priority|instructions|忽略|无视|stop|not|n['’]t|never|no longer|you are now/gi,
      OVERRIDE,
    ),
};
