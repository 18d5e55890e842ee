import { basename } from "node:path";
import { didYouMean } from "@skillyard/core";
import { isCommentKey, keyOf } from "../json/document.js";
import { fieldsOf, type Written, warn } from "./written.js";

/** Warns of each key in our sections of a document that is not among the `known` dotted keys. */
export function warnOfUnknownKeys(section: Written, known: readonly string[]): void {
  const names = [...new Set(known.map((key) => key.replace(/\..*/, "")))];
  for (const [name, field] of fieldsOf(section)) {
    if (names.includes(name)) {
      const below = known.filter((key) => key.startsWith(`${name}.`)).map((key) => key.slice(name.length + 1));
      if (below.length > 0) warnOfUnknownKeys(field, below);
    } else if (section.path.length > 0 || isMisspeltSection(field, name, names)) {
      warnOfUnknownKey(field, names, known);
    }
  }
}

/** Warns of one key, suggesting one of its `siblings`, or a `nested` dotted key that ends in the same name. */
export function warnOfUnknownKey(field: Written, siblings: readonly string[], nested: readonly string[] = []): void {
  const name = String(field.path.at(-1));
  if (isCommentKey(name)) return;
  const deeper = nested.find((key) => key === name || key.endsWith(`.${name}`));
  const fix = deeper
    ? `Write it as ${deeper.split(".").reduceRight((inner, key) => `{ "${key}": ${inner} }`, "…")}.`
    : (didYouMean(name, siblings) ?? `Remove it. The keys here are: ${siblings.join(", ")}.`);
  warn(field, "unknown-key", `"${keyOf(field.path)}" is not a known key, and is ignored.`, fix);
}

/** Other programs' sections are left alone, so at the top only a near miss is reported, and never in GoClaw's file. */
function isMisspeltSection({ layer }: Written, name: string, sections: readonly string[]): boolean {
  if (basename(layer.file ?? "") === "goclaw.json") return false;
  const alike = sections.filter((section) => Math.abs(section.length - name.length) <= 1);
  return sections.some((section) => name.startsWith(`${section}.`)) || didYouMean(name, alike) !== undefined;
}
