import type { Agent } from "./agent.js";

/** The folder of skills that agents share, in a workspace and in the home folder. */
export const SHARED = ".agents/skills";

const HOME_SHARED = `~/${SHARED}`;
const STATUS_LABEL = { key: "statusMessage", value: "Skillyard: finding skills" };
const TRUST_CODEX_HOOK = "Start Codex, open /hooks and trust the Skillyard hook: until then Codex skips it.";
const GEMINI_SETTINGS = { project: ".gemini/settings.json", user: "settings.json" };

/** Every agent that Skillyard knows. Among folders that are loaded, the earlier row's wins a name. */
export const AGENTS: readonly Agent[] = [
  { id: "amp", title: "Amp", folder: { name: ".config/agents" }, skills: { project: [SHARED], user: ["skills"] } },
  {
    id: "claude-code",
    title: "Claude Code",
    folder: { name: ".claude", variable: "CLAUDE_CONFIG_DIR" },
    skills: { project: [".claude/skills"], user: ["skills"], loaded: true },
    mcp: { file: { project: ".mcp.json", user: ".claude.json", besideFolder: true }, key: "mcpServers", type: "stdio" },
    hook: {
      file: { project: ".claude/settings.json", user: "settings.json" },
      event: "UserPromptSubmit",
      label: STATUS_LABEL,
      timeout: 30,
      windowsShell: "posix",
      limit: 10_000,
      measure: (answer) => answer.length,
      compactionMark: '"subtype":"compact_boundary"',
    },
    expands: /\$\{/,
    steps: {
      project: ['Start Claude Code in this folder, trust the folder, and approve the MCP server "skillyard".'],
      user: ["Start Claude Code again, in a folder that you trust."],
    },
  },
  { id: "cline", title: "Cline", folder: { name: ".cline" }, skills: { project: [SHARED], user: [HOME_SHARED] } },
  {
    id: "codex",
    title: "Codex",
    folder: { name: ".codex", variable: "CODEX_HOME" },
    skills: { project: [SHARED, ".codex/skills"], user: [HOME_SHARED, "skills"] },
    mcp: { file: { project: ".codex/config.toml", user: "config.toml" }, key: "mcp_servers" },
    hook: {
      file: { project: ".codex/hooks.json", user: "hooks.json" },
      event: "UserPromptSubmit",
      label: STATUS_LABEL,
      timeout: 30,
      windowsShell: "cmd",
      limit: 2_500,
      // Codex counts four bytes as a token. A whole token for each character beyond ASCII is never less than that.
      measure: (answer) => (answer.length + 3 * (answer.match(/[\u0080-\uFFFF]/g)?.length ?? 0)) / 4,
      compactionMark: '"type":"compacted"',
    },
    steps: {
      project: ["Trust this project when Codex asks: until then it ignores .codex/.", TRUST_CODEX_HOOK],
      user: [TRUST_CODEX_HOOK],
    },
  },
  {
    id: "copilot",
    title: "Copilot",
    aliases: ["github-copilot"],
    folder: { name: ".copilot" },
    skills: { project: [SHARED], user: ["skills"] },
  },
  {
    id: "gemini",
    title: "Gemini CLI",
    aliases: ["gemini-cli"],
    folder: { name: ".gemini", homeVariable: "GEMINI_CLI_HOME" },
    skills: { project: [SHARED, ".gemini/skills"], user: ["skills", HOME_SHARED] },
    mcp: { file: GEMINI_SETTINGS, key: "mcpServers" },
    hook: {
      file: GEMINI_SETTINGS,
      event: "BeforeAgent",
      label: { key: "name", value: "skillyard" },
      timeout: 30_000,
      windowsShell: "powershell",
      // Gemini CLI states no limit, but every turn pays for the context anew.
      limit: 10_000,
      measure: (answer) => answer.replaceAll("<", "&lt;").replaceAll(">", "&gt;").length,
      escapesAngleBrackets: true,
    },
    expands: /\$[\w{]/,
    readsComments: true,
    steps: {
      project: ["Start Gemini CLI in this folder and trust the folder: until then it ignores .gemini/."],
      user: ["Start Gemini CLI again. It starts MCP servers only in folders that you trust."],
    },
  },
  {
    id: "cursor",
    title: "Cursor",
    folder: { name: ".cursor" },
    skills: {
      project: [SHARED, ".cursor/skills", ".claude/skills", ".codex/skills"],
      user: ["skills", HOME_SHARED, "~/.claude/skills", "~/.codex/skills"],
    },
    mcp: { file: { project: ".cursor/mcp.json", user: "mcp.json" }, key: "mcpServers", type: "stdio" },
    expands: /\$\{/,
    steps: {
      project: ['Turn on "skillyard" in Cursor\'s MCP settings.'],
      user: ['Check that "skillyard" is on in Cursor\'s MCP settings.'],
    },
  },
  {
    id: "openclaw",
    title: "OpenClaw",
    folder: { name: ".openclaw" },
    skills: { project: ["skills"], user: ["skills"], loaded: true },
  },
  {
    id: "goclaw",
    title: "GoClaw",
    folder: { name: ".goclaw" },
    skills: { project: ["skills"], user: ["skills"], ownWorkspace: "workspace/skills", loaded: true, unlinked: true },
  },
  {
    id: "opencode",
    title: "OpenCode",
    folder: { name: ".config/opencode" },
    skills: { project: [SHARED], user: ["skills"] },
  },
  {
    id: "windsurf",
    title: "Windsurf",
    folder: { name: ".codeium/windsurf" },
    skills: { project: [".windsurf/skills"], user: ["skills"] },
  },
];
