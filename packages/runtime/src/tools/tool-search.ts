import { isRecord, SkillyardError } from "@skillyard/core";
import { shortened } from "@skillyard/core/internal";
import { createIndex } from "@skillyard/resolver";
import type { ToolsReport } from "../execute/toolbox.js";

/** A tool in one line. */
export interface ToolRow {
  name: string;
  summary: string;
}

/** The result of `searchTools`. */
export interface ToolMatches extends Omit<ToolsReport, "tools"> {
  /** How many tools the skill has. */
  total: number;
  /** Best first. */
  matches: ToolRow[];
}

type Listed = ToolsReport["tools"][number];
type Index = ReturnType<typeof createIndex<ReturnType<typeof documentOf>>>;

/** By the first tool's schema, so that an index lives as long as the loaded skill that it was made from. */
const indexes = new WeakMap<object, { tools: Listed[]; index: Index }>();

const DEFAULT_ROWS = 10;
const SUMMARY_LENGTH = 110;

/** An API has one word for each of these acts, and a request may use any. */
const ACTS = [
  ["get", "read", "retrieve", "show", "fetch", "view"],
  ["list", "show"],
  ["create", "add", "new", "make"],
  ["update", "patch", "edit", "change", "set", "modify"],
  ["delete", "remove"],
];

/** Ranks a skill's tools for some words, as skills are ranked for a request. */
export function searchTools({ tools, ...report }: ToolsReport, words: string, limit = DEFAULT_ROWS): ToolMatches {
  if (words.trim() === "") {
    throw new SkillyardError("invalid-input", "There are no words to search for.", {
      fix: 'Say what the tool should do, such as "create an issue".',
    });
  }
  const found = indexOf(tools).search(words, { limit, minScore: 0 });
  return { ...report, total: tools.length, matches: found.map(({ document }) => ({ ...document.row })) };
}

function indexOf(tools: Listed[]): Index {
  const key = tools[0]?.inputSchema ?? tools;
  const kept = indexes.get(key);
  const isSame = ({ name, description, inputSchema }: Listed, at: number): boolean =>
    name === tools[at]?.name && description === tools[at].description && inputSchema === tools[at].inputSchema;
  if (kept?.tools.length === tools.length && kept.tools.every(isSame)) return kept.index;
  const index = createIndex(tools.map(documentOf));
  indexes.set(key, { tools, index });
  return index;
}

function documentOf({ name, description, inputSchema }: Listed) {
  const text = description.replace(/<\/?(?:p|a|code|strong|em|ul|li|br)\b[^<>]*>/g, "").trim();
  const [lead = ""] = text.replace(/^Deprecated\.\s+/, "Deprecated: ").split(/\n\s*\n|(?<=\.)\s/, 1);
  const words = name.replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3 $2$4").replace(/[_-]+/g, " ");
  const opening = `${words} ${lead.split(" ", 2).join(" ")}`.toLowerCase().split(" ");
  const alike = ACTS.filter(([act]) => opening.some((word) => word === act || word === `${act}s`)).flat();
  return {
    name: words,
    description: `${lead} ${alike.join(" ")}`,
    body: `${name} ${text} ${fieldsIn(inputSchema, 2).join(" ")}`,
    row: { name, summary: shortened(lead.replace(/\s+/g, " "), SUMMARY_LENGTH) },
  };
}

function fieldsIn(schema: unknown, depth: number): string[] {
  if (depth === 0 || !isRecord(schema) || !isRecord(schema.properties)) return [];
  return Object.entries(schema.properties).flatMap(([name, inner]) => [name, ...fieldsIn(inner, depth - 1)]);
}
