import { didYouMean, isRecord, SkillyardError } from "@skillyard/core";
import { shortened } from "@skillyard/core/internal";
import type { ToolsReport } from "../execute/toolbox.js";

type Schema = Record<string, unknown>;

/** The result of `describeTool`. */
export interface ToolOutline {
  name: string;
  /** Left out when only a field was asked for. */
  description?: string;
  at?: string;
  /** The JSON Schema of the input, or of the field `at`. */
  schema: Schema;
  /** Whether texts were cut, or fields closed and marked `"more": true`. Asking for a field gives more of it. */
  abridged: boolean;
}

/** How much of a schema is shown. */
interface Detail {
  depth: number;
  /** The longest description. */
  text: number;
}

/** About the most characters in an outline. A level's fields are all named, however many there are. */
const SIZE = 3200;
/** The same for a field, of which a call may need several. */
const FIELD_SIZE = 2200;
const OWN_TEXT = 1000;
const TOOL_TEXT = 500;
const TEXTS = [1000, 400, 200, 120, 80, 50, 30, 0];
/** Another level is opened only while descriptions can be this long. */
const USEFUL_TEXT = 120;
const DEEPEST = 8;
const MOST_CHOICES = 12;
const BRANCHES = ["allOf", "anyOf", "oneOf", "prefixItems"];
const CONTENTS = ["items", "additionalProperties"];
const LEFT_OUT = ["$defs", "definitions", "$schema", "title", "examples"];

/** A tool's description and schema, or the schema of its field `at`, in a size that an agent can afford. */
export function describeTool({ tools }: ToolsReport, name: string, at?: string): ToolOutline {
  const tool = tools.find((each) => each.name === name);
  if (!tool) {
    throw new SkillyardError("tool-not-found", `The skill has no tool named "${name}".`, {
      fix:
        didYouMean(
          name,
          tools.map((each) => each.name),
        ) ?? "Search its tools for the name.",
    });
  }
  const { description, inputSchema: root } = tool;
  if (!at && sizeOf(tool) <= SIZE) return { name, description, schema: root, abridged: false };
  const head = at ? { name, at } : { name, description: shortened(description, TOOL_TEXT) };
  const target = at ? fieldAt(root, at) : root;
  const fits = (detail: Detail): boolean =>
    sizeOf(head) + sizeOf(outline(root, target, detail).schema) <= (at ? FIELD_SIZE : SIZE);
  // A request's body is one field of the input, and its own fields are what a caller needs.
  let depth = at || !isRecord(root.properties) || !root.properties.body ? 1 : 2;
  while (depth < DEEPEST && fits({ depth: depth + 1, text: USEFUL_TEXT })) depth++;
  const text = TEXTS.find((length) => fits({ depth, text: length })) ?? 0;
  const { schema, abridged } = outline(root, target, { depth, text });
  return { ...head, schema, abridged: abridged || (!at && description.length > TOOL_TEXT) };
}

const sizeOf = (value: unknown): number => JSON.stringify(value).length;

/** A schema with what its `$ref` points to laid under it. */
function opened(root: Schema, { $ref, ...beside }: Schema): Schema {
  if (typeof $ref !== "string") return beside;
  const step = (parent: unknown, key: string): unknown =>
    isRecord(parent) ? parent[key.replaceAll("~1", "/").replaceAll("~0", "~")] : undefined;
  const target = $ref.split("/").slice(1).reduce(step, root);
  return isRecord(target) ? { ...target, ...beside } : { $ref, ...beside };
}

/** The fields of a schema, through its alternatives, list items and map values. */
function fieldsOf(root: Schema, schema: unknown, seen = new Set<unknown>()): [string, unknown][] {
  if (!isRecord(schema) || seen.has(schema)) return [];
  seen.add(schema);
  const whole = opened(root, schema);
  const inner = [...BRANCHES, ...CONTENTS].flatMap((key) => whole[key] ?? []);
  return Object.entries(isRecord(whole.properties) ? whole.properties : {}).concat(
    inner.flatMap((part) => fieldsOf(root, part, seen)),
  );
}

function fieldAt(root: Schema, at: string): Schema {
  let schema = root;
  for (let rest = at.replace(/\[\d*\]/g, ""); rest !== ""; ) {
    const fields = fieldsOf(root, schema);
    const names = [...new Set(fields.map(([name]) => name))];
    // A name may hold a dot itself.
    const [name] = names.filter((each) => `${rest}.`.startsWith(`${each}.`)).sort((a, b) => b.length - a.length);
    if (name === undefined) {
      const [wanted = ""] = rest.split(".");
      const known =
        names.length > 0 ? `The fields there are: ${names.slice(0, 60).join(", ")}.` : "Ask for its parent.";
      throw new SkillyardError("invalid-input", `The input has no field "${wanted}" at "${at}".`, {
        fix: didYouMean(wanted, names) ?? known,
      });
    }
    const found = new Set(fields.filter(([each]) => each === name).map(([, field]) => (isRecord(field) ? field : {})));
    schema = found.size > 1 ? { anyOf: [...found] } : ([...found][0] ?? {});
    rest = rest.slice(name.length + 1);
  }
  return schema;
}

function outline(root: Schema, target: Schema, { depth, text }: Detail): Pick<ToolOutline, "schema" | "abridged"> {
  // References can multiply without end, and this many schemas never fit.
  let left = SIZE;
  let abridged = false;

  function more(): true {
    abridged = true;
    return true;
  }

  function textOf(description: unknown, most: number): string | undefined {
    if (typeof description !== "string") return undefined;
    const line = description.replace(/\s+/g, " ");
    abridged ||= line.length > most;
    return most > 0 ? shortened(line, most) : undefined;
  }

  function show(schema: unknown, level: number, trail: unknown[]): unknown {
    if (!isRecord(schema)) return schema;
    if (trail.includes(schema) || (left-- < 0 && level + trail.length > 2)) return { more: more() };
    const whole = opened(root, schema);
    const isClosed = level === depth && fieldsOf(root, schema).length > 0;
    if (isClosed) return { type: whole.type, description: textOf(whole.description, text), more: more() };
    const inner = (part: unknown): unknown => show(part, level, [...trail, schema]);
    const shown = Object.entries(whole).flatMap(([key, value]): [string, unknown][] => {
      if (LEFT_OUT.includes(key)) return [];
      if (key === "description") return [[key, textOf(value, schema === target ? OWN_TEXT : text)]];
      if (key === "enum" && Array.isArray(value) && level > 0 && value.length > MOST_CHOICES)
        return [
          [key, value.slice(0, MOST_CHOICES)],
          ["more", more()],
        ];
      if (key === "properties" && isRecord(value))
        return [
          [key, Object.fromEntries(Object.entries(value).map(([name, field]) => [name, show(field, level + 1, [])]))],
        ];
      if (BRANCHES.includes(key) && Array.isArray(value)) return [[key, value.map(inner)]];
      return [[key, CONTENTS.includes(key) ? inner(value) : value]];
    });
    return Object.fromEntries(shown);
  }

  const shown = show(target, 0, []);
  return { schema: isRecord(shown) ? shown : {}, abridged };
}
