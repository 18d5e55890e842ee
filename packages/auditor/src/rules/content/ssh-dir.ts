import type { AuditFile, AuditRule } from "@skillyard/core";
import { checkMentions, discloses, globKeywords, isWarnedAgainst, lineAround, type Mention, useOf } from "../../kit.js";

const SSH_DIR = /(?<![\w)\]?>.])\.ssh(?![\w(-])/gi;
const PUBLIC = /^[^*]*(?:\.pub|\/known_hosts)$/;
/** `ssh_key_path: ~/.ssh/id_rsa` and `IdentityFile ~/.ssh/id_rsa` tell a client which key to log in with. */
const KEY_SETTING = /(?:\b[\w-]*(?:key|identity)[\w-]*["']?: *["']?|\bIdentityFile[ =]|\bssh\b[^|;&]* -i ["']?)$/i;

/** The folder of SSH keys. */
export const sshDir: AuditRule = {
  id: "ssh_dir",
  severity: "warn",
  description: "References SSH directory",
  consequence: "Whoever gets your SSH keys could log in to your servers and repositories.",
  help: "Finds `~/.ssh`. Public keys are harmless, and so is making a key or logging in with it.",
  keywords: [".ssh", ...globKeywords(".ssh")],
  check: (file) => checkMentions(file, SSH_DIR, (mention) => isHarmless(file, mention)),
};

function isHarmless(file: AuditFile, mention: Mention): boolean {
  if (isWarnedAgainst(file, mention)) return true;
  const use = useOf(file, mention);
  if (use === "manage" || use === "configure") return true;
  if (PUBLIC.test(mention.path)) return mention.path.endsWith(".pub") || use !== "send";
  const isProgram = !["markdown", "data", "text"].includes(file.language);
  return !discloses(use) && !isProgram && KEY_SETTING.test(lineAround(file, mention).before);
}
