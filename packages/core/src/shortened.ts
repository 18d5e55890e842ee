/** A text of at most `most` UTF-16 units, as the strictest checkers count, which ends in `…` if it was cut. */
export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "")}…` : text;
}
