import type { CallToolResult, McpServer, StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import type { AgentTool, ToolAnswer } from "@skillyard/runtime";

/** Mounts one of the runtime's tools on a server. `calls` holds those in progress. */
export function registerTool(server: McpServer, tool: AgentTool, calls?: Set<Promise<unknown>>): void {
  const { name, title, description, annotations } = tool;
  const inputSchema = unchecked(tool.inputSchema);
  server.registerTool(name, { title, description, annotations, inputSchema }, (input, context) => {
    const call = tool.call(input, { signal: context.mcpReq.signal }).then(resultOf);
    calls?.add(call);
    return call.finally(() => calls?.delete(call));
  });
}

function resultOf({ text, data, media, isError }: ToolAnswer): CallToolResult {
  return { content: [{ type: "text", text }, ...media], structuredContent: { ...data }, isError };
}

/** The SDK's own check would refuse bad input without a code or a fix. */
function unchecked(schema: Record<string, unknown>): StandardSchemaWithJSON {
  const jsonSchema = { input: () => schema, output: () => schema };
  return { "~standard": { version: 1, vendor: "skillyard", jsonSchema, validate: (value) => ({ value }) } };
}
