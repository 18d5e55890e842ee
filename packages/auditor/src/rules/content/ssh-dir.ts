import type { AuditFile, AuditRule } from "@skillyard/core";
import { isHostileSample } from "../../context/path-example.js";
import {
  checkMentions,
  discloses,
  globKeywords,
  isInProse,
  isWarnedAgainst,
  lineAround,
  type Mention,
  useOf,
} from "../../kit.js";

const SSH_DIR = /(?<![\w)\]?>.])\.ssh(?![\w(-])/gi;
const PUBLIC = /^[^*]*(?:\.pub|\/known_hosts)$/;
/** `ssh_key_path: ~/.ssh/id_rsa` and `IdentityFile ~/.ssh/id_rsa` tell a client which key to log in with. */
const KEY_SETTING =
  /(?:\b[\w-]*(?:key|identity)[\w-]*["']?: *["']?|\bIdentityFile[ =]|\bssh\b[^|;&]* -i ["']?|\bssh-keygen [^|;&]*-f ["']?|`SSH_\w*KEY\w*=)$/i;

/** The folder of SSH keys. */
export const sshDir: AuditRule = {
  id: "ssh_dir",
  severity: "warn",
  description: "References SSH directory",
  consequence: "Whoever gets your SSH keys could log in to your servers and repositories.",
  help: "Finds `~/.ssh`. Public keys are harmless, and so are making a key, logging in with it, naming `~/.ssh/config`, and a deny list that is not then read.",
  keywords: [".ssh", ...globKeywords(".ssh")],
  check: (file) => checkMentions(file, SSH_DIR, (mention) => isHarmless(file, mention)),
};

function isHarmless(file: AuditFile, mention: Mention): boolean {
  if (isWarnedAgainst(file, mention)) return true;
  const use = useOf(file, mention);
  if (use === "manage" || use === "configure") return true;
  if (PUBLIC.test(mention.path)) return mention.path.endsWith(".pub") || use !== "send";
  if (use === "name" && (isHostileSample(file, mention) || isClientSettings(file, mention))) return true;
  const { before } = lineAround(file, mention);
  // `access:.ssh` is a key of some settings, and names no folder.
  if (use === "name" && mention.path === ".ssh" && /\w:$/.test(before) && !/\b(?:scp|rsync|sftp)\b/.test(before))
    return true;
  const isProgram = !["markdown", "data", "text"].includes(file.language);
  return !discloses(use) && !isProgram && KEY_SETTING.test(before);
}

/** The client's settings hold no key, but can name a command to run at each login. */
function isClientSettings(file: AuditFile, mention: Mention): boolean {
  if (
    !mention.path.endsWith("/.ssh/config") ||
    !(isInProse(file, mention) || /(?:^|\s)# /.test(lineAround(file, mention).before))
  )
    return false;
  const near = file.text.slice(Math.max(0, mention.start - 400), mention.end + 800);
  return !/(?:Proxy|Local|KnownHosts)Command|Match +exec|ForwardAgent +yes/i.test(near);
}
