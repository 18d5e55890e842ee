import type { AuditRule } from "@skillyard/core";
import { isWarnedAgainst, judge, type Write, writesTo } from "../../kit.js";

const STARTUP =
  /(?<![\w)\]>.])\.(?:bashrc|bash_profile|bash_login|bash_aliases|zshrc|zshenv|zprofile|zlogin|cshrc|kshrc)\b|(?<=[/"'])\.profile\b|\bconfig\.fish\b|\/etc\/(?:profile|bash\.bashrc|zshrc|environment)\b|\$PROFILE\b(?<=(?:Content|File|Path|>) \$PROFILE)/;
const PLAIN_LINE =
  /^(?:#.*|(?:export |set -\w+ )?\w+[= ](?<!^\w+ )(?:[^`;|&(]|\(\w+ --prefix[\w @.-]*\))*|eval "?\$\([\w/.~-]+ (?:init|hook|shellenv|env|activate|completions?)\b[\w =-]*\)"?|source <\([\w-]+ completions?\b[\w -]*\)|fish_add_path \S+|alias (?!(?:sudo|su|ssh|git|ls|cd|cat)=)[\w-]+=[^`;|&(]*|)$/;
const HOSTILE =
  /\b(?:curl|wget|nc|ncat|base64|nohup|LD_PRELOAD|DYLD_INSERT_LIBRARIES|PROMPT_COMMAND|BASH_ENV|NODE_OPTIONS)\b|\/dev\/tcp|\/tmp\/|\balias (?:sudo|su|ssh)=/;

/** Writes to shell start-up files. */
export const startupFileWrite: AuditRule = {
  id: "startup_file_write",
  severity: "high",
  description: "Changes a shell's start-up file",
  consequence: "What it adds could run in every terminal that you open, even after the skill is removed.",
  help: "A command or program writes to `.bashrc`, `.zshrc`, a profile or the like, which runs in every later shell. Plain exports, a tool's `init` or completion line, and advice to add such lines are harmless.",
  keywords: [
    ".bashrc",
    ".bash_",
    ".zshrc",
    ".zshenv",
    ".zprofile",
    ".zlogin",
    ".cshrc",
    ".kshrc",
    ".profile",
    "config.fish",
    "/etc/profile",
    "/etc/zshrc",
    "/etc/environment",
    "$profile",
  ],
  check: (file) => judge(file, writesTo(file, STARTUP), (write) => isWarnedAgainst(file, write) || isOrdinary(write)),
};

function isOrdinary({ by, content }: Write): boolean {
  if (content === undefined || HOSTILE.test(content)) return false;
  return by === "order" || content.split("\n").every((line) => line.length < 400 && PLAIN_LINE.test(line.trim()));
}
