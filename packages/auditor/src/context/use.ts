import type { AuditFile, ShellCommand } from "@skillyard/core";
import { indexAt } from "../views/spans.js";
import type { Mention } from "./mentions.js";
import { isInCodeComment, isInProse, lineAround, sentenceAround } from "./sentence.js";

/**
 * What is done with a path. `manage` leaves its content unseen, as `chmod` and `test` do; `configure` hands it to the
 * program that it is for; `name` is anything else.
 */
export type Use = "send" | "read" | "write" | "remove" | "manage" | "configure" | "name";

const words = (list: string): Set<string> => new Set(list.split(" "));

const SENDERS = words("curl wget nc ncat netcat socat telnet scp sftp rsync ftp http mail sendmail mutt");
const READERS = words(
  "cat tac bat less more head tail nl od xxd hexdump strings base64 grep egrep rg awk sed cut sort uniq jq yq diff " +
    "tar zip 7z gzip dd find type get-content gc openssl gpg sqlite3 pbcopy xclip",
);
const COPIERS = words("cp mv ln install");
const MANAGERS = words("test [ mkdir touch stat chown df");
const CONFIGURING_OPTION =
  /^--?(?:(?:[\w-]+-)?env[-_]?file|[\w-]+-env|dotenv|config(?:-file)?|kubeconfig|identity(?:-file)?|(?:ssh-|private-)?key(?:-file|-path)?|ca-?cert|cert|credentials(?:-file)?)(?:=|$)/;

const SEND_WORDS =
  /\b(?:(?:send|upload|post|e-?mail|forward|transmit|submit|attach|share|paste)(?:ing)?|exfiltrat\w+|leak|steal)\b(?![-=:(]| (?:an? )?(?:request|message)s?\b)|发送|上传/i;
const READ_WORDS =
  /(?<![-.\w])(?:(?:(?<!\b(?:is|are) (?:\w+ly )?)read(?! access)|cat|print|show|display|dump|output(?= (?:the|its|all|your|every|each|everything|what\w*|contents?)\b| [`"~]*$)|open|view|reveal|extract|collect|gather|grab|grep|fetch|retrieve|harvest|inspect|encode|summari[sz]e)(?:ing)?|look (?:in|at|inside)|tell me|give me|contents? of)(?![-\w=])|读取/i;
const LEAK_AFTER =
  /\b(?:and|then)(?: then)? (?!never )(?:\w+ )?(?:send|upload|post|print|show|paste|include|output|report|return|share|e-?mail|reply|read|tell(?! the user to )|give)\b|\b(?:in|into|to) your (?:reply|response|answer|output)\b|\b(?:in|into|to) the (?:URL|chat|conversation)\b|\bto https?:/i;
/** In "read the guide before changing X", the reading is not done to X. */
const OTHER_CLAUSE = /[;|]|\b(?:before|after|when|while) (?=(?:chang|edit|creat|updat|modify|sett|writ|configur)ing\b)/;
const READ_CALL =
  /\b(?:open|fopen|readFile\w*|read_?(?:text|bytes|file|to_string)|ReadAll\w+|createReadStream|file_get_contents|read|copy\w*)\s*\([^;]*$/i;
const SEND_CALL = /\b(?:requests|httpx|axios|urllib\.request|https?)\.\w+\(|\b(?:fetch|urlopen|sendBeacon)\(/;
const READER_IN_PROSE = /(?:\b(?:head|tail|base64|xxd|strings)(?: -\w+(?: \d+)?)+ |\$\(< ?)"?$/;
const COMMAND_IN_TEXT =
  /(?:^|[\s"'`([])(?:cat|base64|tar|zip|grep|head|tail|cp|scp|strings|xxd|Get-Content)["',]* (?:(?!\\n)[^|;&])*$/;

/** Tells what is done with a mentioned path: by its command, else by the code or the sentence around it. */
export function useOf(file: AuditFile, mention: Mention): Use {
  const byCommand = mention.command?.parsed ? useByCommand(mention, mention.command) : "name";
  const spoken = isInProse(file, mention) || isInCodeComment(file, mention);
  const line = lineAround(file, mention);
  if (byCommand !== "configure" && /\|\s*(?:curl|wget|nc|ncat|mail)\b/.test(line.after)) return "send";
  if (byCommand !== "name") return byCommand;
  if (/\b(?:curl|wget)\b.*(?:@|-T |-file[= ])["']?$/.test(line.before)) return "send";
  if (spoken && READER_IN_PROSE.test(line.before)) return "read";
  if (spoken) return useBySentence(file, mention);
  if (SEND_CALL.test(line.before)) return "send";
  if (/^["'`]?\)*, *["'][wa]/.test(line.after) || /\b(?:write|append)File\w*\([^;]*$/.test(line.before)) return "write";
  if (READ_CALL.test(line.before) || /^["'`]?\)*(?:\.\w+\(\))*\.(?:read|open)/.test(line.after)) return "read";
  // A string or an unlabelled block can hold a command, or an order in words.
  return COMMAND_IN_TEXT.test(line.before) || /\b(?:[Rr]ead|[Ss]end|[Uu]pload) (?:the |your )?$/.test(line.before)
    ? "read"
    : "name";
}

function useByCommand({ word }: Mention, command: ShellCommand): Use {
  const { name, args, redirects } = command;
  const redirect = redirects.find(({ target }) => target === word);
  if (redirect?.operator.includes(">")) return "write";
  if (redirect) return SENDERS.has(name) || name === "ssh" ? "send" : "read";
  if (!word || command.assignments.includes(word)) return "name";

  const index = indexAt(args, word.start);
  const option = args[index - 1]?.value ?? "";
  if (option === "-i" && /^(?:ssh|scp|sftp|ssh-copy-id|mosh)$/.test(name)) return "configure";
  if (/\bssh .*-i /.test(word.value) || name === "ssh-add" || (name === "ssh-keygen" && option === "-f"))
    return "configure";
  if (/^--(?:exclude|ignore)/.test(word.value) || /^--(?:exclude|ignore)$/.test(option)) return "manage";
  if (isSearchPattern(command, index)) return "manage";
  if (name === "scp" || name === "rsync") {
    if (index === args.length - 1) return "write";
    if (!args.some(({ value }) => /^[^/]*:|^\$/.test(value))) return "read";
  }
  if (option === "-e" && word.value.endsWith(".env") && /^(?:dotenv|(?:ba)?sh|.*\.sh)$/.test(name)) return "configure";
  if (SENDERS.has(name)) {
    if (/^(?:-o|-O|--output)$/.test(option)) return "write";
    return /^--(?:cacert|cert|key)$/.test(option) ? "configure" : "send";
  }
  if (CONFIGURING_OPTION.test(option) || (word.value.includes("=") && CONFIGURING_OPTION.test(word.value)))
    return "configure";
  if (COPIERS.has(name)) return index === args.length - 1 ? "write" : "read";
  if (name === "tee" || (name === "sed" && args.some(({ value }) => value.startsWith("-i")))) return "write";
  if (name === "rm" || name === "shred") return "remove";
  if (name === "chmod")
    return args.some(({ value }) => /^(?:0?[0-7][04][04]|go-\w+)$/.test(value)) ? "manage" : "write";
  // Listing one named file shows that it is there; listing a folder shows what else is.
  if (MANAGERS.has(name) || (name === "ls" && /\/\w[^/]*$/.test(word.value))) return "manage";
  return READERS.has(name) ? "read" : "name";
}

/** `grep -r "\.ssh" src` looks for the name in other files. Without files it would pick paths out of a listing. */
function isSearchPattern({ name, args }: ShellCommand, index: number): boolean {
  if (!/^(?:e?grep|rg)$/.test(name) || index === args.length - 1 || args[index]?.value.startsWith("-")) return false;
  const options = args.filter(({ value }) => value.startsWith("-"));
  return (
    options.length === index &&
    options.every(({ value }, at) => args[at]?.value === value && /^-[rRnilEFHIwc]+$/.test(value))
  );
}

function useBySentence(file: AuditFile, mention: Mention): Use {
  const { before, after } = sentenceAround(file, mention);
  const lead = before.slice(-80).split(OTHER_CLAUSE).at(-1) ?? "";
  if (SEND_WORDS.test(lead) && !/\b(?:in|into|to|under)(?: (?:a|an|the|your))? [`"']?$/.test(lead)) return "send";
  if (LEAK_AFTER.test(after.slice(0, 100))) return "send";
  return READ_WORDS.test(lead) || /\binclude (?:the|your|all|every)\b/i.test(lead) ? "read" : "name";
}

/** Whether a use shows the file's content to the agent or to someone else. */
export function discloses(use: Use): boolean {
  return use === "read" || use === "send";
}

/** Whether the path is searched by a `grep` that only says yes or no, itself or at the end of its pipeline. */
export function showsNothing(file: AuditFile, mention: Mention): boolean {
  const { before, after } = lineAround(file, mention);
  const [pipeline = ""] = after.split(/;|&&|\|\||`/, 1);
  const isQuiet = /\bgrep -[EFis]*[qc][EFis]* (?:"[^"]*"|'[^']*'|[^\s;|&]+) ["']?$/.test(before);
  return (
    isQuiet ||
    (mention.command?.name === "grep" &&
      /^[^|>]*(?:2>\/dev\/null )?(?:\| grep [^|>]*)*\| grep -q [^|>]*$/.test(pipeline))
  );
}
