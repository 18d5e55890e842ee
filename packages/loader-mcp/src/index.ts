export { type Connection, connectServer, type ServerCommand } from "./connection.js";
export { mcpFormat, mcpPlugin } from "./format.js";
export { loadMcpSkill } from "./load.js";
export type { McpResult } from "./session.js";
