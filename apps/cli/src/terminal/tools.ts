import { isRecord, SkillyardError } from "@skillyard/core";
import { shortened } from "@skillyard/core/internal";
import type { Runtime } from "@skillyard/runtime";
import { printDiagnostics } from "./diagnostics.js";
import { print, printJson, printLines, warn } from "./output.js";
import { table } from "./table.js";
import { dim, oneLine, plural } from "./text.js";

/** The options of `tools`. */
export interface ToolsFlags {
  search?: string;
  limit?: number;
  at?: string;
  json?: boolean | undefined;
}

/** A longer list has short rows, and points to the search. */
const MOST_FULL_ROWS = 50;
const SHORT_ROW = 80;

/** Prints a skill's tools, those that a search finds, or one. */
export async function showTools(
  runtime: Runtime,
  name: string,
  tool: string | undefined,
  flags: ToolsFlags,
): Promise<void> {
  const { search, limit, at, json } = flags;
  if ((tool ? search : at) !== undefined || (limit !== undefined && search === undefined)) {
    throw new SkillyardError("usage", "--at needs a tool's name, --search takes none, and --limit needs --search.", {
      fix: "Find a tool with: skillyard tools NAME --search WORDS. Then show it with: skillyard tools NAME TOOL",
    });
  }
  if (tool) {
    const outline = await runtime.describeTool(name, tool, { at });
    if (json) return printJson(outline);
    if (outline.description) print(outline.description, "");
    printJson(outline.schema);
    if (outline.abridged) warn(dim('For a field marked "more", or its whole text, add its path: --at body.spec'));
  } else if (search !== undefined) {
    const { diagnostics, ...found } = await runtime.searchTools(name, search, { limit });
    printDiagnostics(diagnostics);
    if (json) return printJson(found);
    const rows = found.matches.map((match) => [match.name, match.summary]);
    printRows(["TOOL", "SUMMARY"], rows, `${rows.length} of ${plural(found.total, "tool")} (${found.format})`);
  } else {
    const { diagnostics, ...report } = await runtime.tools(name);
    printDiagnostics(diagnostics);
    if (json) return printJson(report);
    const { tools, format } = report;
    const total = `${plural(tools.length, "tool")} (${format})`;
    if (tools.length <= MOST_FULL_ROWS) {
      const rows = tools.map((each) => [each.name, parametersOf(each.inputSchema), each.description]);
      return printRows(["TOOL", "INPUT", "DESCRIPTION"], rows, total);
    }
    const rows = tools.map((each) => [each.name, shortened(each.description.split("\n", 1).join(), SHORT_ROW)]);
    printRows(["TOOL", "SUMMARY"], rows, `${total}. To find one, add: --search WORDS`);
  }
}

function printRows(headings: string[], rows: string[][], total: string): void {
  printLines([...(rows.length > 0 ? [...table(headings, rows), ""] : []), total]);
}

/** `query, args?`: a schema's fields, with the optional ones marked. */
function parametersOf({ properties, required }: Record<string, unknown>): string {
  const names = Object.keys(isRecord(properties) ? properties : {});
  return oneLine(
    names.map((name) => (Array.isArray(required) && required.includes(name) ? name : `${name}?`)).join(", "),
  );
}
