const PLAIN_SLUG = /^[a-z\d]+(?:-[a-z\d]+){0,64}$/;

/** The form of a name that look-ups and precedence use: `My Skill` gives `my-skill`, and `天气` stays. */
export function slugOf(name: string): string {
  if (PLAIN_SLUG.test(name)) return name;
  const folded = name.normalize("NFKC").toLowerCase();
  // `+` and `#` stay, or `c`, `c++` and `c#` would hide each other.
  return folded.match(/[\p{L}\p{M}\p{N}+#]+/gu)?.join("-") ?? folded.trim();
}

const IGNORED = new Set([".git", "node_modules", ".venv", "__pycache__", ".DS_Store"]);

/** Whether files and folders of this name are no part of a skill. */
export function isIgnoredName(name: string): boolean {
  return IGNORED.has(name);
}

/** Orders text by code unit: the same on every machine, whatever its locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** `Did you mean "weather"?` when a candidate is close to a mistyped word. */
export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  const best = nearest(word, candidates, (candidate) => candidate);
  return best === undefined ? undefined : `Did you mean "${best}"?`;
}

/** The candidate whose name is closest to a word that may be mistyped, if any is close. */
export function nearest<Item>(
  word: string,
  candidates: Iterable<Item>,
  nameOf: (item: Item) => string,
): Item | undefined {
  const typed = word.toLowerCase();
  const allowed = Math.max(1, Math.floor(typed.length / 3));
  let best: { candidate: Item; distance: number } | undefined;
  for (const candidate of candidates) {
    const known = nameOf(candidate).toLowerCase();
    const near = Math.abs(known.length - typed.length) <= allowed ? editDistance(typed, known) : Infinity;
    const distance = typed.length >= 3 && known.includes(typed) ? Math.min(near, allowed) : near;
    if (distance <= allowed && (!best || distance < best.distance)) best = { candidate, distance };
  }
  return best?.candidate;
}

/** Insertions, deletions, replacements and swaps of neighbours each count as one edit. */
function editDistance(a: string, b: string): number {
  const width = b.length + 1;
  const table = new Uint32Array((a.length + 1) * width);
  const at = (i: number, j: number): number => (i === 0 || j === 0 ? i + j : (table[i * width + j] ?? 0));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      table[i * width + j] = Math.min(
        at(i - 1, j) + 1,
        at(i, j - 1) + 1,
        at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? at(i - 2, j - 2) + 1 : Infinity,
      );
    }
  }
  return at(a.length, b.length);
}
