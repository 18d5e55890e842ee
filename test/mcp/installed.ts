import { join } from "node:path";
import type { TestContext } from "vitest";
import { needs } from "../needs.js";

/** Where `install.sh` has put a Node, and the program of each of MCP's own packages. Skips the test without them. */
export function installed(context: TestContext) {
  const folder = process.env.SKILLYARD_TEST_MCP ?? "";
  needs(context, "SKILLYARD_TEST_MCP, a folder that test/mcp/install.sh has filled", folder !== "");
  return {
    node: join(folder, "node_modules/.bin/node"),
    program: (name: string) => join(folder, "node_modules/@modelcontextprotocol", name, "dist/index.js"),
  };
}
