/** A path below the workspace, as its folders and then its file's name. */
export type Segments = readonly string[];

/** A skill's `paths`, ready to match. */
export interface Globs {
  matches(path: Segments): boolean;
  /** Whether a match could lie below this folder. */
  reaches(folder: Segments): boolean;
  /** Whether a glob spells out this name of a folder. */
  names(folder: string): boolean;
  /** True once matching has taken too many steps. No answer since then means anything. */
  isSpent(): boolean;
}

const MOST_STEPS = 2_000_000;
const ANY_FOLDERS = "**";
const TOKEN = /\\.|\[[!^]?[^\]]+\]|./gsu;

/**
 * Reads globs as `.gitignore` does. They are a stranger's text, and the libraries for this compile them to regular
 * expressions, where a few stars take minutes on one long name. Here the steps are few, and counted.
 */
export function readGlobs(written: readonly string[]): Globs {
  const globs = written.map(readGlob);
  const tokens = new Map(globs.flatMap(({ parts }) => parts.map((part) => [part, part.match(TOKEN) ?? []])));
  let steps = MOST_STEPS;

  /** Matches a pattern in which `star` stands for any run of items. Only the last star is ever tried again. */
  function matchesAll(pattern: Segments, items: Segments, star: string, fits: typeof fitsCharacter): boolean {
    let [at, item, starAt, starItem] = [0, 0, -1, 0];
    while (item < items.length) {
      if (--steps < 0) return false;
      const token = pattern[at];
      if (token === star) {
        starAt = at++;
        starItem = item;
      } else if (token !== undefined && fits(token, items[item] ?? "")) {
        at++;
        item++;
      } else if (starAt < 0) return false;
      else {
        at = starAt + 1;
        item = ++starItem;
      }
    }
    return pattern.slice(at).every((token) => token === star);
  }

  function fitsName(part: string, name: string): boolean {
    steps -= part.length;
    return matchesAll(tokens.get(part) ?? [], [...name.toLowerCase()], "*", fitsCharacter);
  }

  return {
    matches: (path) => globs.findLast(({ parts }) => matchesAll(parts, path, ANY_FOLDERS, fitsName))?.negated === false,
    reaches: (folder) =>
      globs.some(({ parts, negated }) => {
        const fixed = parts.slice(0, Math.min(parts.indexOf(ANY_FOLDERS), folder.length));
        return !negated && fixed.every((part, index) => fitsName(part, folder[index] ?? ""));
      }),
    names: (folder) => globs.some(({ parts, negated }) => !negated && parts.includes(folder.toLowerCase())),
    isSpent: () => steps < 0,
  };
}

function readGlob(written: string): { parts: string[]; negated: boolean } {
  const negated = written.startsWith("!");
  const glob = written.slice(negated ? 1 : 0).toLowerCase();
  // Claude Code drops a final `/**`, so `migrations/**` is such a folder at any depth.
  const stem = glob.replace(/\/(?:\*\*)?$/, "");
  const parts = stem.split("/").filter((part) => part !== "" && part !== ".");
  const anywhere = stem.includes("/") ? [] : [ANY_FOLDERS];
  return { parts: [...anywhere, ...parts, ...(stem === glob ? [] : ["*"]), ANY_FOLDERS], negated };
}

function fitsCharacter(token: string, character: string): boolean {
  if (token === "?") return true;
  if (token.length < 3) return token.replace(/^\\(?=.)/s, "") === character;
  const negated = /^\[[!^]./s.test(token);
  const ranges = token.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu);
  return negated !== [...ranges].some(([, from = "", to = from]) => from <= character && character <= to);
}
