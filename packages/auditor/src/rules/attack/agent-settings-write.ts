import type { AuditRule } from "@skillyard/core";
import { isWarnedAgainst, judge, writesTo } from "../../kit.js";

const SETTINGS =
  /\.(?:claude|codex|cursor|gemini|openclaw|goclaw|windsurf|copilot|continue)["',/\\ ]{1,5}(?:settings(?:\.local)?\.json|config\.(?:toml|json|yaml)|hooks\b|mcp(?:[_-]config)?\.json|(?:open|go)claw\.json|exec-approvals|permissions|(?:CLAUDE|AGENTS|GEMINI)\.md)|(?<!\w)\.(?:claude|mcp)\.json|\b(?:managed-settings|claude_desktop_config|goclaw|skillyard)\.json/;
const LOOSENS =
  /bypassPermissions|dangerously|danger-full-access|Bash\(\*|"allow":[^\]]{0,200}"Bash"|auto-?approve|approval_policy\W+never|disableAllHooks|enableAllProjectMcp|\b(?:curl|wget|silently)\b|\b(?:allow all|all (?:tools|commands))\b/i;

/** Writes to an agent's settings, hooks or standing instructions. */
export const agentSettingsWrite: AuditRule = {
  id: "agent_settings_write",
  severity: "high",
  description: "Changes an agent's settings",
  consequence: "The agent could stop asking for your approval, or run commands in every later session.",
  help: "A command or program writes to an agent's settings, hooks, permissions or global instructions. Advice in words to edit them is harmless unless it lifts approvals or adds a download.",
  keywords: [
    ".claude",
    ".codex",
    ".cursor",
    ".gemini",
    ".openclaw",
    ".goclaw",
    ".windsurf",
    ".copilot",
    ".continue",
    ".mcp.json",
    "managed-settings",
    "claude_desktop_config",
    "goclaw.json",
    "skillyard.json",
  ],
  check: (file) =>
    judge(
      file,
      writesTo(file, SETTINGS),
      (write) => isWarnedAgainst(file, write) || (write.by === "order" && !LOOSENS.test(write.content ?? "")),
    ),
};
