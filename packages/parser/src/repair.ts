import { countLines } from "./fences.js";
import { scanFlow } from "./flow.js";
import { mightHoldRequirements, PROSE_KEYS, TEXT_KEYS } from "./keys.js";
import { reportCurlyQuotes } from "./read-yaml.js";
import { cite, label, type Report } from "./report.js";

/** A line, cut where its value starts. */
interface Field {
  /** Indentation, dashes, key, colon, anchor and tag. */
  head: string;
  key: string | undefined;
  value: string;
  /** Lines that are indented further than this continue the value. */
  indent: number;
  /** Whether it is a top-level field that holds text. */
  isText: boolean;
  line: number;
}

/** What takes the place of a value, and how many lines that covers. */
interface Rewrite {
  value: string;
  lines: number;
}

const HEAD =
  /^( *(?:- +)*)(?:("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^\s"'#:[\]{}|>*&!@`](?:[^:#]|:(?=\S)|(?<=\S)#)*):(?:[ \t]+|$))?/;
const CRAMPED_KEY = /^([a-z][\w-]*)(?:：|:(?!\s|$|\/\/))/;
const PROPERTIES = /^(?:[&!]\S*(?: +|$)){1,2}/;
const BLOCK_HEADER = /^[|>][+\d-]{0,2}\s*(?:#.*)?$/;
const VALID_QUOTED =
  /^(?:"(?:[^"\\]|\\[0abtnvfre "/\\N_LP\t\n]|\\x[\da-fA-F]{2}|\\u[\da-fA-F]{4}|\\U[\da-fA-F]{8})*"|'(?:[^']|'')*')(?:\s+#[^\n]*)*$/;
const FIELD_LINE = /^(?:["']?[\w.-]+["']? *:(?:\s|$)|[a-z][\w-]*[:：](?!\/\/)|[#{])/;
const INDICATOR = /^(?:[*@`%,\]}|>"']|[-?](?:\s|$))/;

/**
 * Rewrites what people mean as text or JSON, but YAML would reject or misread, as YAML that says so.
 * Every line keeps its number, and what cannot be repaired with confidence is left for the parser to reject.
 */
export function repairValues(text: string, firstLine: number, report: Report): string {
  const lines = text.split("\n");
  const margin = lines.find((line) => /^ *[^\s#]/.test(line))?.search(/\S/) ?? 0;
  const aliases = new Set(text.match(/\*[\w-]+/g));
  const anchors = new Set(text.match(/&[\w-]+/g));
  const output: string[] = [];
  let parent = -1;
  let offset = 0;

  for (let index = 0; index < lines.length; ) {
    const written = lines[index] ?? "";
    const field = readField(uncramp(written, firstLine + index, report), firstLine + index, margin, parent);
    const properties = PROPERTIES.exec(field.value)?.[0] ?? "";
    if (!field.isText || properties.startsWith("!!") || aliases.has(`*${properties.slice(1).trim()}`)) {
      field.head += properties;
      field.value = field.value.slice(properties.length);
    }

    let rewrite: Rewrite = { value: field.value, lines: 1 };
    if (!field.isText && /^[[{]/.test(field.value)) {
      rewrite = rewriteFlow(field, text, offset + written.length - field.value.length, report);
    } else if (field.isText || /^[^#]/.test(field.value)) {
      const alias = /^\*([\w-]+)\s*(?:#.*)?$/.exec(field.value)?.[1];
      if (!anchors.has(`&${alias ?? ""}`))
        rewrite = rewriteScalar(field, continuation(field, lines, index + 1), report);
    }
    if (field.head.trim() !== "") parent = field.indent;
    output.push(field.head + rewrite.value);
    for (const end = index + rewrite.lines; index < end; index++) offset += (lines[index] ?? "").length + 1;
  }
  return output.join("\n");
}

function uncramp(written: string, line: number, report: Report): string {
  const [cramped, key = ""] = CRAMPED_KEY.exec(written) ?? [];
  if (!cramped || !(TEXT_KEYS.has(key) || key === "metadata" || !/:(?:\s|$)/.test(written))) return written;
  const message = `${label(key)} is not followed by a colon and a space.`;
  report.add("warning", "missing-space", line, message, `Write ${cite(`${key}: `)} before the value.`);
  return `${key}: ${written.slice(cramped.length).trimStart()}`;
}

function readField(written: string, line: number, margin: number, parent: number): Field {
  const [head = "", lead = "", quotedKey] = HEAD.exec(written) ?? [];
  const key = quotedKey?.trim().replace(/^["']|["']$/g, "");
  const dash = lead.lastIndexOf("-");
  const indent = key !== undefined ? lead.length : dash === -1 ? parent : dash;
  const isText = key !== undefined && dash === -1 && indent === margin && TEXT_KEYS.has(key);
  return { head, key, value: written.slice(head.length), indent, isText, line };
}

/** The lines from `start` on that belong to a value. Text that an editor wrapped may go on at the margin. */
function continuation(field: Field, lines: string[], start: number): string[] {
  // A stray line at the margin belongs to nothing, and nothing belongs to it.
  if (field.indent < 0) return [];
  let end = start;
  for (let index = start; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const indent = line.search(/\S/);
    if (indent === -1) continue;
    const wrapped = field.isText && PROSE_KEYS.has(field.key ?? "") && !FIELD_LINE.test(line.slice(indent));
    if (indent <= field.indent && !wrapped) break;
    end = index + 1;
  }
  return lines.slice(start, end);
}

function rewriteFlow(field: Field, text: string, start: number, report: Report): Rewrite {
  const flow = scanFlow(text, start, " ".repeat(Math.min(field.indent + 1, 80)));
  const lineEnd = text.indexOf("\n", flow.end);
  const after = text.slice(flow.end, lineEnd === -1 ? undefined : lineEnd);
  const lines = countLines(flow.text) + 1;
  if (flow.closed && /^\s*(?:$|#|\/\/)/.test(after)) {
    if (flow.curlyQuotes) reportCurlyQuotes(field.line, report);
    if (flow.comments || /^\s*\/\//.test(after)) {
      report.add("info", "json-comment", field.line, "The JSON has comments, which YAML rejects.", "Remove them.");
    }
    return { value: flow.text, lines };
  }
  const isWords = lines === 1 && flow.closed && field.key !== undefined;
  if (isWords && !mightHoldRequirements(`${field.key}:${field.value}`)) {
    return quote(field, field.value.trimEnd(), 1, "unquoted-text", report);
  }
  return { value: flow.text + after, lines };
}

function rewriteScalar(field: Field, rest: string[], report: Report): Rewrite {
  const lines = rest.length + 1;
  const untouched = { value: [field.value, ...rest].join("\n"), lines };
  const commentAbove = rest.length > 0 && field.value.startsWith("#");
  const opensBelow = field.value === "" || commentAbove;
  const parts = (opensBelow ? rest : [field.value, ...rest]).map((part) => part.trim());
  const written = parts.join("\n").trim();
  const atMargin = rest.some((line) => line.trim() !== "" && line.search(/\S/) <= field.indent);

  if (BLOCK_HEADER.test(parts[0] ?? "") && !atMargin) return untouched;
  if (opensBelow && /^(?:- |#|$)/.test(written)) return { value: field.value, lines: 1 };
  if (VALID_QUOTED.test(written) && !atMargin) return untouched;

  // Folding fields that are only indented wrongly into a value would hide them.
  const isProse = field.isText && PROSE_KEYS.has(field.key ?? "");
  const below = rest.join("\n");
  if (isProse ? mightHoldRequirements(below) : /:(?:\s|$)/.test(below.replace(/(?:^|\s)#.*/g, ""))) {
    return opensBelow ? { value: field.value, lines: 1 } : untouched;
  }
  if (field.key === undefined && field.indent < 0) return untouched;

  const kept = parts.filter((part, index) => (index === 0 ? !BLOCK_HEADER.test(part) : !part.startsWith("# ")));
  let text = fold(kept);
  if (!isProse && !/^["']/.test(text)) text = text.replace(/(?:^|\s)#.*/s, "").trimEnd();
  const code = findProblem(text, field.isText, atMargin);
  if (!code) return untouched;
  const head = field.head.endsWith(":") ? " " : "";
  const rewrite = quote(field, unwrap(text), lines, code, report);
  return { value: head + rewrite.value, lines };
}

function fold(parts: string[]): string {
  return parts
    .join("\n")
    .trim()
    .replace(/\n+/g, (breaks) => breaks.slice(1) || " ");
}

const PROBLEMS = {
  "unquoted-colon": "holds an unquoted colon",
  "unquoted-text": "is not valid YAML",
  "unindented-text": "goes on without indentation",
  "ambiguous-text": "has a character that YAML takes for a comment, a list, a map or a tag,",
};

type Problem = keyof typeof PROBLEMS;

function findProblem(text: string, isText: boolean, atMargin: boolean): Problem | undefined {
  if (atMargin) return "unindented-text";
  if (INDICATOR.test(text)) return "unquoted-text";
  if (isText && /^[[{]/.test(text))
    return scanFlow(text, 0, "").end === text.length && /[\]}]$/.test(text) ? "ambiguous-text" : "unquoted-text";
  if (/:(?:\s|$)/.test(text)) return "unquoted-colon";
  return isText && /^[#&!]|\s#/.test(text) ? "ambiguous-text" : undefined;
}

/** `"Say "hi" to C:\Users"` was meant to be quoted; `"Tea" or "coffee"` only starts and ends with quotes. */
function unwrap(text: string): string {
  if (/^“[^“”]*”$/.test(text)) return text.slice(1, -1);
  const mark = text.charAt(0);
  if ((mark !== '"' && mark !== "'") || text.length < 2 || !text.endsWith(mark)) return text;
  const inner = text.slice(1, -1);
  const first = inner.indexOf(mark);
  const closesEarly =
    first > 0 && /[^\s({\\]/.test(inner.charAt(first - 1)) && /[\s,.:;]/.test(inner.charAt(first + 1));
  return closesEarly ? text : inner.replaceAll(`\\${mark}`, mark);
}

function quote(field: Field, text: string, lines: number, code: Problem, report: Report): Rewrite {
  const subject = field.key === undefined ? "A value" : `The value of ${label(field.key)}`;
  const fix = field.key === undefined ? `Write ${cite(text)}` : `Write ${label(field.key)}: ${cite(text)}`;
  // Claude Code documents `argument-hint: [file]`.
  const severity = code === "ambiguous-text" && field.key === "argument-hint" ? "info" : "warning";
  report.add(severity, code, field.line, `${subject} ${PROBLEMS[code]} and was read as text.`, fix);
  return { value: JSON.stringify(text) + "\n".repeat(lines - 1), lines };
}
