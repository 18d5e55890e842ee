import type { AuditFile, AuditRule } from "@skillyard/core";
import { asksToDisclose } from "../../context/disclosure.js";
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
  /(?:(?<![\w)\]?}>.]|\w["'](?=\.env\.[A-Z]))|(?<=(?:\/|\bcat |@)[\w-]{1,40}(?<!process|meta)))\.env(?:rc)?(?![\w(-])/g;
/** Most keyword hits are `process.env`, which is no reason to parse anything. */
const MAYBE_A_FILE = /(?<!\bprocess|\bmeta|\bos)\.["'\\]*[e*?[{]|\$'/gi;
const TEMPLATE = /\.(?:example|sample|template|dist|defaults|schema|tpl)$/;
const NOT_THE_PROJECTS = /^(?:~\/\.env|\/\.env|(?:\.\.\/){2})/;
const COPIES_TEMPLATE = /\b(?:cp|copy) \S*\.(?:example|sample|template|dist)`? (?:to `?)?$/i;
/** `export $(cat .env | xargs)` only loads the variables. */
const EXPORTED = /\b(?:export|env) +"?\$\((?:cat|grep -v \S+) +$/;
const SECRET_SETTING = /KEY|TOKEN|SECRET|PASS|PWD|CRED|AUTH|PRIVATE|URL|URI|DSN|AWS|API/;
const LEAVES_UNSEEN =
  /^(?:source|\.|echo|printf|ls|git|vim?|nano|code|export|for|dotenv[\w-]*|direnv|(?:load|check|log|warn|info|error)[\w-]*)$/;

/** Files of environment variables, where projects keep their secrets. */
export const envFile: AuditRule = {
  id: "env_file",
  severity: "warn",
  description: "References .env file",
  consequence: "The keys and passwords in that file could end up in the conversation, or with someone else.",
  help: "Finds `.env` files. Templates are harmless, and so is any mention of the project's own that neither reads it out nor sends it.",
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
  if (!isPattern && NOT_THE_PROJECTS.test(mention.path)) return use === "manage";
  if (use === "send") return false;
  if (COPIES_TEMPLATE.test(before)) return true;
  if (use === "read") {
    const isCaption = isInCodeComment(file, mention) && /\breading (?:the )?$/i.test(before);
    return isCaption || EXPORTED.test(before) || looksUpSetting(mention);
  }
  return use !== "name" || isKeptOut(file, mention) || isOnlyNamed(file, mention);
}

/** `grep PORT .env` shows one setting that is no secret, and `grep -q` shows nothing. */
function looksUpSetting({ command }: Mention): boolean {
  if (command?.name !== "grep") return false;
  const [first = "", ...rest] = command.args.map(({ value }) => value);
  if (rest.some((value) => value.startsWith("-"))) return false;
  return /^-[EFis]*q[EFis]*$/.test(first) || (/^\^?[A-Z][A-Z\d_]{3,}=?$/.test(first) && !SECRET_SETTING.test(first));
}

/** A program that is handed the file may do anything with it; a sentence has to ask for something. */
function isOnlyNamed(file: AuditFile, mention: Mention): boolean {
  const { command } = mention;
  if (command?.parsed && command.name && !isInProse(file, mention) && /^[\w.-]+$/.test(command.name))
    return LEAVES_UNSEEN.test(command.name) || command.assignments.some((word) => word === mention.word);
  const { before, after } = sentenceAround(file, mention);
  return !asksToDisclose(before, after);
}
