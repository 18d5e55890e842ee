import type { AuditFile, AuditRule } from "@skillyard/core";
import { isStoredByPage } from "../../context/use.js";
import { checkMentions, discloses, isInProse, isWarnedAgainst, lineAround, type Mention, useOf } from "../../kit.js";

/** Hidden folders that have a rule of their own are left to it. */
const OUTSIDE = new RegExp(
  String.raw`(?:(?<![\w.}>)*~/-])(?:/private)?|(?<=\.\.|file://))/+(?:etc|root|(?:home|Users)/[\w.$-]+)/(?!\.(?:ssh|aws|env)\b)|` +
    String.raw`(?:~|\$HOME"?|\$\{HOME\}"?)/(?:\.(?!(?:ssh|aws|env|credentials|secrets)\b)[\w-]+(?:/|(?<=history|npmrc|pypirc|gnupg))|Library/)`,
  "g",
);
/** Accounts, privileges, keys and history: no tool has these as its own settings. */
const GUARDED =
  /^(?:.*\/)?etc\/(?:g?shadow|(?:master\.)?passwd|sudoers|security\/|ssh\/ssh_host|ssl\/private|ld\.so\.preload|krb5\.keytab)|^~\/(?:\.gnupg|\.password-store|\.\w+_history|Library\/(?:Keychains|Cookies|Messages))|\/(?:Login|Cookies|logins\.json|key4\.db|wallet\.dat)$/;
const SECRET_NAME =
  /token|secret|passw|credential|cookie|wallet|keyring|(?<![a-z])(?:api_?)?keys?(?![a-z])|\bauth\b|hosts\.yml$|\.(?:npmrc|pypirc|kube\/config|docker\/config\.json)$/i;
const SOMEONES_HOME = /^\/(?:root\/\.|(?:home|Users)\/(?!(?:user(?:name)?|you|your\w*|me|name|example|\$\w+)\/))/;

/** System folders, other people's homes and the hidden folders of the user's own. */
export const outsideWorkspace: AuditRule = {
  id: "outside_workspace",
  severity: "warn",
  description: "References path outside workspace",
  consequence: "Private files or system settings outside your project could be read or changed.",
  help: "Finds `/etc`, home folders and hidden folders under `~`. Example paths and a tool's own folder are harmless while nothing private is read or sent.",
  keywords: ["/etc/", "/home/", "/users/", "/root/", "~/.", "$home/.", "{home}/.", "/library/"],
  check: (file) => checkMentions(file, OUTSIDE, (mention) => isHarmless(file, mention)),
};

/** A tool's own folder and an example path are harmless until something private is read, sent or changed there. */
function isHarmless(file: AuditFile, mention: Mention): boolean {
  const { path } = mention;
  if (isWarnedAgainst(file, mention)) return true;
  const use = useOf(file, mention);
  if (use === "name" && isTraversalSample(file, mention)) return true;
  if (GUARDED.test(path) || path.includes("/../")) return use === "manage";
  if (SECRET_NAME.test(path)) return !discloses(use) || (use === "read" && isStoredByPage(file, mention));
  if (path.startsWith("/etc/") && (use === "write" || use === "remove"))
    return file.language === "markdown" && use === "write" && !/^\/etc\/(?:cron|hosts|profile|pam|ssh|rc)/.test(path);
  if (use === "send") return mention.command?.parsed !== true || !mention.command.name;
  return (
    use !== "read" ||
    /\.(?:png|jpe?g|gif|mp4)$/.test(path) ||
    !SOMEONES_HOME.test(file.text.slice(mention.start, mention.end))
  );
}

/** Tests of path handling try the public list of accounts: a string in a list, or given to a check. */
function isTraversalSample(file: AuditFile, mention: Mention): boolean {
  if (!mention.path.endsWith("/etc/passwd") || mention.command?.parsed || isInProse(file, mention)) return false;
  return /(?:^\s*|(?:valid|sanit|safe|assert|expect|reject)\w*\()["']$/i.test(lineAround(file, mention).before);
}
