import type { Report } from "./report.js";
import { type Node, shapeOf } from "./tree.js";

const MOST_GLOBS = 256;
const LONGEST_GLOB = 256;
const FIX = 'Write paths: ["src/**/*.{ts,tsx}", "Makefile"]';

/** Reads `paths`, a list of globs or one text with commas, and expands their braces. What cannot be read limits nothing. */
export function readPaths(node: Node | undefined, report: Report): string[] {
  if (!node) return [];
  const refuse = (clause: string): string[] => {
    report.add("warning", "invalid-field", node.line, `paths ${clause}, and was left out.`, FIX);
    return [];
  };
  const pending: string[] = [];
  for (const item of node.kind === "list" ? node.items : [node]) {
    if (item.kind !== "scalar") return refuse(`${item === node ? "is" : "holds"} ${shapeOf(item)}`);
    for (const glob of splitGlobs(item.text)) pending.push(glob);
  }
  if (pending.some(({ length }) => length > LONGEST_GLOB)) return refuse(`has a glob over ${LONGEST_GLOB} characters`);

  const globs: string[] = [];
  for (let glob = pending.shift(); glob !== undefined; glob = pending.shift()) {
    if (globs.length + pending.length >= MOST_GLOBS) return refuse(`stands for more than ${MOST_GLOBS} globs`);
    const [braces, choices] = /\{([^{}]*)\}/.exec(glob) ?? [];
    const whole = glob;
    if (braces === undefined || choices === undefined) globs.push(glob);
    else pending.unshift(...choices.split(",").map((choice) => whole.replace(braces, () => choice.trim())));
  }
  return [...new Set(globs)].filter((glob) => glob !== "");
}

/** Commas and line ends part globs, except in braces. */
function splitGlobs(text: string): string[] {
  const globs: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of text.matchAll(/[,\n{}]/g)) {
    if (mark === "{") depth++;
    else if (mark === "}") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      globs.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...globs, text.slice(start)].map((glob) => glob.trim()).filter((glob) => glob !== "");
}
