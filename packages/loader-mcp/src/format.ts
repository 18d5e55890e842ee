import { API_VERSION, type Plugin, type SkillFormat, SkillyardError } from "@skillyard/core";
import { KNOWN_FORMATS } from "@skillyard/core/internal";

/** A folder with an `mcp.json`, whose servers give the skill its tools. */
export const mcpFormat: SkillFormat = {
  ...KNOWN_FORMATS.mcp,
  precedence: 30,
  load: async (path, options) => (await import("./load.js")).loadMcpFile(path, options),
  revoke: async (kept) => (await import("./oauth/revoke.js")).revokeLogins(kept),
  async describe(text) {
    const [{ parseConfig }, { describeServers }] = await Promise.all([import("./config.js"), import("./describe.js")]);
    try {
      return { description: describeServers(parseConfig(text)) };
    } catch (error) {
      if (error instanceof SkillyardError) return { description: `An MCP skill that cannot load. ${error.message}` };
      throw error;
    }
  },
};

/** Registers the MCP format. */
export const mcpPlugin: Plugin = { name: "mcp", apiVersion: API_VERSION, formats: [mcpFormat] };
