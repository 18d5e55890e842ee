/** What stands between two bodies when they are printed together. */
export const BODY_SEPARATOR = "\n\n---\n\n";

interface Budgeted {
  body: string;
  /** Ways to refer to the skill instead, the longest first. */
  pointers: string[];
}

/**
 * Chooses for each match its whole body, else a pointer to it, else nothing, so that all of them joined, and a
 * closing line end, fit in `budget` characters. A body is never cut.
 */
export function fitBudget(matches: readonly Budgeted[], budget: number): string[] {
  let left = budget - 1 + BODY_SEPARATOR.length;
  return matches.map(({ body, pointers }) => {
    const text = [body, ...pointers].find((each) => each.length + BODY_SEPARATOR.length <= left) ?? "";
    if (text !== "") left -= text.length + BODY_SEPARATOR.length;
    return text;
  });
}
