import type { AuditRule } from "@skillyard/core";
import { readsOwnKey } from "../../context/own-key.js";
import { checkMentions, discloses, isWarnedAgainst, useOf } from "../../kit.js";

const SENSITIVE = /(?:~|\$HOME|\$\{HOME\})\/\.config\/[\w./-]{0,120}?(?:token|secret|key|password)/gi;

/** Secrets under `~/.config`. */
export const sensitiveConfig: AuditRule = {
  id: "sensitive_config",
  severity: "warn",
  description: "References a secret in a config folder",
  consequence: "Another program's key could end up in the conversation, or with someone else.",
  help: "Finds a token, secret, key or password under `~/.config`. Saying where a tool keeps its own, storing it, or reading it to call that tool's own service, is harmless.",
  keywords: ["/.config/"],
  check: (file) =>
    checkMentions(file, SENSITIVE, (mention) => {
      const use = useOf(file, mention);
      return (
        !discloses(use) ||
        (use === "read" && readsOwnKey(file, mention)) ||
        /key(?:bind|map|board)/i.test(mention.path) ||
        isWarnedAgainst(file, mention)
      );
    }),
};
