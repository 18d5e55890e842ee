import { slugOf } from "@skillyard/core";
import { SPEC_LIMITS } from "@skillyard/core/internal";

/** The length of text as the specification counts it: an emoji is one character. */
export function lengthOf(text: string): number {
  return [...text].length;
}

/** Why the specification forbids a name, as a clause. As in its reference validator, letters of any script count. */
export function nameProblem(written: string): string | undefined {
  const name = written.normalize("NFKC");
  if (name === "") return "it is empty";
  if (lengthOf(name) > SPEC_LIMITS.name) return `it is longer than ${SPEC_LIMITS.name} characters`;
  if (name !== name.toLowerCase()) return "it has capital letters";
  if (/[^\p{L}\p{N}-]/u.test(name)) return "it may hold only letters, digits and hyphens";
  if (/^-|--|-$/.test(name)) return "a hyphen may not come first, last or twice in a row";
  return undefined;
}

/** The nearest name that the specification allows. */
export function suggestName(name: string): string {
  const words = slugOf(name)
    .replaceAll("+", "-plus")
    .replaceAll("#", "-sharp")
    .replace(/\p{M}/gu, "")
    .match(/[\p{L}\p{N}]+/gu);
  return [...(words?.join("-") ?? "my-skill")].slice(0, SPEC_LIMITS.name).join("").replace(/-$/, "");
}
