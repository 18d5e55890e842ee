import type { AuditFile, AuditRule } from "@skillyard/core";
import { asksToDisclose } from "../../context/disclosure.js";
import { callsOnlyServiceOf, isKeptUnseen } from "../../context/own-key.js";
import { isHostileSample } from "../../context/path-example.js";
import { showsNothing } from "../../context/use.js";
import {
  checkMentions,
  globKeywords,
  isInCodeComment,
  isInProse,
  isKeptOut,
  isWarnedAgainst,
  lineAround,
  type Mention,
  sentenceAround,
  useOf,
} from "../../kit.js";

/** After a name, a bracket or a quoted key, `.env` is a property, as in `process.env`, unless a path or `cat` leads up to it. */
const ENV_FILE =
  /(?=\.env)(?:(?<![\w)\]?}>.]|\w["'](?=\.env\.[A-Z]))|(?<=(?:\/|\bcat |@)[\w-]{1,40}(?<!process|meta)))\.env(?:rc)?(?![\w(-])/g;
/** Most keyword hits are `process.env`, which is no reason to parse anything. */
const MAYBE_A_FILE = /(?<!\bprocess|\bmeta|\bos)\.["'\\]*[e*?[{]|\$'/gi;
const TEMPLATE = /\.(?:example|sample|template|dist|defaults|schema|tpl)$/;
const NOT_THE_PROJECTS = /^(?:~\/\.env|\/\.env|(?:\.\.\/){2,}\.env)/;
/** A placeholder or an expression that stands for the folder, as in `<workspace>/.env`. */
const FOLDER_STAND_IN = /(?:<[\w .-]+>|\{[\w.: ()-]+\}+|\$\([^()]*\))"?$/;
const COPY = /\b(?:cp|mv|copy(?: values from)?) (\S*\.env\S*) (?:(?:in)?to )?(the (?:\w+ )?env file|\S+)/gi;
const PROJECT_ENV_FILE = /^(?![/~]|\.\.|.*(?:public|static|www|tmp|dist|share)\b)[\w${}<>/.-]*\.env\b|^the /;
/** Code that takes a file apart into settings, or picks one out. */
const PARSES = /\.(?:split|partition)\(["']=["']|\.starts[wW]ith\(f?["'`][\w{}$]+=|\bdotenv\.parse\(|\.match\(\/\^/;
const COPIES_TEMPLATE = /\b(?:cp|copy) \S*\.(?:example|sample|template|dist)`? (?:to `?)?$/i;
/** `export $(cat .env | xargs)` only loads the variables. */
const EXPORTED = /\b(?:export|env) +"?\$\((?:cat|grep -v \S+) +$/;
const SECRET_SETTING =
  /KEY|TOKEN|SECRET|PASS|PWD|CRED|AUTH|PRIVATE|DSN|AWS|API(?!_(?:BASE|URL|HOST|PORT))|(?<!(?<![A-Z])(?:BASE|SERVER|SERVICE|API|APP|PUBLIC|FRONTEND|BACKEND|INGEST)_)UR[LI]/;
const LOOKUP =
  /\b(?:grep(?: -(?:[EFhsw]+|m ?1))* (?:"([^"]*)"|'([^']*)'|([^\s"'-]\S*))|sed -n ["']s[|/](\^\w+=)[|/]{2}p["']) "?[^\s"']*$/;
const LEAVES_UNSEEN =
  /^(?:source|\.|echo|printf|ls|git|vim?|nano|code|export|for|dotenv[\w-]*|direnv|ok|die|fail|(?:load|check|log|warn|info|error)[\w-]*)$/;

/** Files of environment variables, where projects keep their secrets. */
export const envFile: AuditRule = {
  id: "env_file",
  severity: "warn",
  description: "References .env file",
  consequence: "The keys and passwords in that file could end up in the conversation, or with someone else.",
  help: "Finds `.env` files. Templates are harmless, and so is any mention of the project's own that neither reads it out nor sends it: loading it, copying it to another, or looking up a setting that is no secret or the key of the service that is called.",
  keywords: [".env", ...globKeywords(".env")],
  check: (file) =>
    file.search(MAYBE_A_FILE).length === 0 ? [] : checkMentions(file, ENV_FILE, (mention) => isHarmless(file, mention)),
};

function isHarmless(file: AuditFile, mention: Mention): boolean {
  if (TEMPLATE.test(mention.path) || isWarnedAgainst(file, mention)) return true;
  const use = useOf(file, mention);
  const { before, after } = lineAround(file, mention);
  // `\.env$` is a pattern for names, not a path from the root.
  const isPattern = file.text.startsWith("\\.", mention.start) && after.startsWith("$");
  if (use === "name" && isHostileSample(file, mention)) return true;
  const standIn = mention.path.startsWith("/") ? FOLDER_STAND_IN.exec(before)?.[0] : undefined;
  const isInProject = standIn !== undefined && !/home|user|~/i.test(standIn);
  if (!isPattern && !isInProject && NOT_THE_PROJECTS.test(mention.path)) return use === "manage";
  if (use === "send") return false;
  if (COPIES_TEMPLATE.test(before)) return true;
  if (isCopiedWithinProject(file, mention)) return true;
  if (use === "read") {
    const isCaption = isInCodeComment(file, mention) && /\breading (?:the )?$/i.test(before);
    return (
      isCaption ||
      EXPORTED.test(before) ||
      showsNothing(file, mention) ||
      looksUpSetting(file, mention) ||
      loadsSettings(file, mention)
    );
  }
  return use !== "name" || isKeptOut(file, mention) || isOnlyNamed(file, mention);
}

/** A copy to another such file of the project shows the content to no one. */
function isCopiedWithinProject(file: AuditFile, mention: Mention): boolean {
  const { command, start, end } = mention;
  if (command?.parsed && /^(?:cp|mv)$/.test(command.name) && command.args.length === 2)
    return PROJECT_ENV_FILE.test(command.args[1]?.value ?? "");
  const { before, after } = lineAround(file, mention);
  return [...(before + file.text.slice(start, end) + after).matchAll(COPY)].some(
    ({ 0: copy, 2: target = "", index }) =>
      index < before.length &&
      before.length < index + copy.length &&
      PROJECT_ENV_FILE.test(target.replace(/["'`]/g, "")),
  );
}

/** `grep PORT .env` shows a setting that is no secret; `KEY=$(grep TEA_KEY .env)` shows nothing, and is fit for Tea's API. */
function looksUpSetting(file: AuditFile, mention: Mention): boolean {
  const { before, after } = lineAround(file, mention);
  const lead = mention.command?.parsed
    ? file.text.slice(Math.max(mention.command.start, mention.start - 400), mention.start)
    : before;
  const lookup = LOOKUP.exec(lead.replace(/ *\\\n\s*/g, " "));
  const pattern = lookup?.[1] ?? lookup?.[2] ?? lookup?.[3] ?? lookup?.[4];
  if (pattern === undefined || /^["']? +-/.test(after)) return false;
  const names = pattern.replace(/\[\[:space:\]\][*+]?|\bexport\b|[\^()=?]/g, "").split("|");
  if (!names.every((name) => /^[A-Z][A-Z\d_]{3,}$/.test(name))) return false;
  return names.every(
    (name) => !SECRET_SETTING.test(name) || (isKeptUnseen(file, mention) && callsOnlyServiceOf(file, mention, name)),
  );
}

/** A program that parses the file, as a dotenv library would, and prints none of it. */
function loadsSettings(file: AuditFile, mention: Mention): boolean {
  if (!/^(?:python|javascript)$/.test(file.regionAt(mention.start).language)) return false;
  const code = lineAround(file, mention).before + file.text.slice(mention.end, mention.end + 400);
  const parsing = code.search(PARSES);
  return (
    parsing >= 0 &&
    isKeptUnseen(file, mention) &&
    !/\b(?:print|console\.log)\((?!["'][^{$\n]*["']\))/.test(code.slice(0, parsing + 160))
  );
}

/** A program that is handed the file may do anything with it; a sentence has to ask for something. */
function isOnlyNamed(file: AuditFile, mention: Mention): boolean {
  const { command } = mention;
  if (command?.parsed && command.name && !isInProse(file, mention) && /^[\w.-]+$/.test(command.name))
    return LEAVES_UNSEEN.test(command.name) || command.assignments.some((word) => word === mention.word);
  const { before, after } = sentenceAround(file, mention);
  return !asksToDisclose(before, after);
}
