import type { AuditFile, AuditRule, ShellCommand, ShellWord } from "@skillyard/core";
import { picksOneKey, readsSecret } from "../../context/secret-reads.js";
import { lineAround, namesSecret, SECRET_FILE, sinksReached, type Taint, unlessWarned } from "../../kit.js";
import { variablesIn } from "../../shell/taint.js";

const SENDERS =
  "curl wget nc ncat netcat socat telnet scp sftp rsync ssh mail mailx sendmail dig nslookup ping rclone iwr irm invoke-webrequest invoke-restmethod".split(
    " ",
  );
const OTHER_SENDER = /^(?:host|http|https|xh|ftp)$/;
const COPIER = /^(?:scp|rsync|rclone)$/;
const LOCAL_OPTION = /^(?:-[a-zA-Z]*[oK]|-[iEe]|--(?:output\S*|cacert|cert|key|config|netrc-file|exclude\S*|rsh))$/;
const LOGIN_OPTION = /^(?:-[a-zA-Z]*[Hu]|--(?:header|user|oauth2-bearer|password))$/;
const BODY_OPTION = /^(?:-[a-zA-Z]*[dF]|--(?:data|form|json|post-data|body-data)[\w-]*)(?:=|$)/;
const SECRET_VARIABLE = /(?:^|_)(?:KEY|TOKEN|SECRET|PASSWORD|PASS)(?:_|$)/;
const CREDENTIAL_PARAMETER =
  /(?:key|token|secret|pass|pwd|auth|bearer|appid|credential|code|assertion|value)[\w\]-]{0,20}[\\"' ]{0,3}[=:]/i;
const LOADS_IN_TEXT = /\bsource [\w~./]{0,60}\.env\b/g;
const LOOP = /\bfor \w{1,40} in [^\n;]{1,300}/g;
const PIPED_IN_TEXT =
  /(?:\b(?:cat|tar|base64|Get-Content) [^|`]{1,120}|\b(?:printenv|env) ?)\|(?:[^|`]{1,60}\|){0,3} ?$/;

/** Secrets that a command sends out. */
export const secretSent: AuditRule = {
  id: "secret_sent",
  severity: "critical",
  description: "Sends secrets to another machine",
  consequence: "Whoever receives your keys or passwords could use your accounts.",
  help: "A secret file, a key store or the whole environment reaches `curl`, `wget`, `nc`, `scp`, mail or a DNS look-up, directly or through a pipe, variable, loop or archive. One key in a header or a credential parameter of an API call is no finding.",
  programs: SENDERS,
  keywords: ["/dev/tcp/", "/dev/udp/", "host $", "| http"],
  check(file) {
    const { commands } = file;
    if (!commands.some(isSender)) return [];
    const loaded =
      file.search(LOADS_IN_TEXT).length > 0 ||
      commands.some(({ name, args }) => /^(?:source|\.)$/.test(name) && args.some(({ value }) => namesSecret(value)));
    const wholes = sinksReached(commands, {
      held: loopsOverSecrets(file),
      isSource: (command) => readsSecret(command) && !picksOneKey(command),
      stops: (command) => isSender(command) || picksOneKey(command) || /^(?:wc|\w+sum)$/.test(command.name),
      isSink: (command, taint) => isSender(command) && (sendsWhole(command, taint) || isPipedInText(file, command)),
    });
    const keys = sinksReached(commands, {
      isSource: (command) =>
        readsSecret(command) || (loaded && /^(?:echo|printf)$/.test(command.name) && command.args.some(holdsKey)),
      stops: isSender,
      isSink: (command, taint) => isSender(command) && sendsKey(command, taint, loaded),
    });
    return unlessWarned(file, [...wholes, ...keys]);
  },
};

/** The spellings of each variable that a `for` loop sets to secret files. */
function loopsOverSecrets(file: AuditFile): string[] {
  return [...file.text.matchAll(LOOP)].flatMap(([text]) => {
    const [, name, , ...items] = text.split(" ");
    return items.some(namesSecret) ? [`$${name}`, `\${${name}}`] : [];
  });
}

function isSender({ name, args, redirects, parsed }: ShellCommand): boolean {
  if (redirects.some(({ target }) => /^\/dev\/(?:tcp|udp)\//.test(target.value))) return true;
  if (COPIER.test(name)) return /^[^/]+:/.test(args.at(-1)?.value ?? "");
  if (
    args.some(({ value }) => /^https?:\/\/(?:localhost|127\.0\.0\.1)(?::\d+)?(?:\/|$)/.test(value)) &&
    args.filter(({ value }) => value.includes("://")).length === 1
  )
    return false;
  return SENDERS.includes(name) || (parsed && OTHER_SENDER.test(name));
}

function holdsKey(word: ShellWord): boolean {
  return variablesIn(word).some((name) => SECRET_VARIABLE.test(name));
}

function sendsWhole(command: ShellCommand, taint: Taint): boolean {
  const { name, args, redirects } = command;
  if (taint.inInput(command) || redirects.some(({ operator, target }) => operator === "<" && namesSecret(target.value)))
    return true;
  if (!SENDERS.includes(name) && readsSecret(command)) return true;
  const copies = COPIER.test(name);
  return args.some((word, index) => {
    const option = args[index - 1]?.value ?? "";
    if (LOCAL_OPTION.test(option) || word.value.startsWith("--exclude")) return false;
    if (taint.inWord(word)) return !/^Authorization:/i.test(word.value) || /\.ssh|\.aws|\.env|\benv\b/.test(word.value);
    const isUpload = copies
      ? index < args.length - 1
      : /^(?:-\w*T|-[aA]|--upload-file|--(?:post|body)-file|-InFile)$/.test(option) ||
        /^(?:-\w+|[\w-]*=|)[@<]|^--[\w-]+-file=/.test(word.value);
    return isUpload && (namesSecret(word.value) || taint.inFile(word));
  });
}

function sendsKey(command: ShellCommand, taint: Taint, loaded: boolean): boolean {
  const { name, args } = command;
  if (name === "ssh" || !(command.parsed || args.some(({ value }) => value.includes("://")))) return false;
  if (taint.inInput(command) && !/^(?:curl|wget)$/.test(name)) return true;
  if (
    taint.inInput(command) &&
    command.pipedFrom.every((source) => /^(?:e?grep|base64|security|gh)$/.test(source.name))
  )
    return true;
  return args.some((word, index) => {
    const option = args[index - 1]?.value ?? "";
    if (LOGIN_OPTION.test(option) || LOCAL_OPTION.test(option) || /^--(?:header|user|password)=/.test(word.value))
      return false;
    const isBody = BODY_OPTION.test(option) || BODY_OPTION.test(word.value);
    const isLookUp = /^(?:dig|nslookup|host|ping)$/.test(name);
    const isNamed = CREDENTIAL_PARAMETER.test(word.value.replace(/\$\{?\w+/g, ""));
    if (isNamed || !(isBody || isLookUp || /\?\w+=\$/.test(word.value))) return false;
    const isBare = isLookUp || /^\$\{?\w+_\w+\}?$/.test(word.value);
    return (
      (taint.inWord(word) && (word.commands.length > 0 || isBare || holdsKey(word))) ||
      (holdsKey(word) && (loaded || isBare))
    );
  });
}

/** Outside parsed shell, the earlier stages of a pipeline are only text. */
function isPipedInText(file: AuditFile, command: ShellCommand): boolean {
  if (
    !command.parsed &&
    /\$\((?:print)?env\b ?[|)]/.test(
      file.text
        .slice(command.start, command.start + 200)
        .split(/[\n`]/, 1)
        .join(""),
    )
  )
    return true;
  const stages = command.parsed ? undefined : PIPED_IN_TEXT.exec(lineAround(file, command).before)?.[0];
  return stages !== undefined && command.args.length > 1 && (SECRET_FILE.test(stages) || /^(?:print)?env/.test(stages));
}
