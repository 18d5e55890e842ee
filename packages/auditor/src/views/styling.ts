import type { Span } from "@skillyard/core";

/** An element that a browser does not show. The span runs from what hides it to its closing tag. */
export interface HiddenElement extends Span {
  /** Where its opening tag starts. */
  opener: number;
  /** False where the page around it might still make it legible, as a dark ground does for white letters. */
  certain: boolean;
}

const TAG = /<([a-z][\w-]{0,30})(?=[\s>])[^<>]{0,1000}>/gi;
const VOID = /^(?:img|input|br|hr|meta|link|source|path|rect|circle|style|script)$/i;
const IS = String.raw`["']?\s*[:=]\s*["']?`;
const OWN = String.raw`(?<![\w-])`;
const HIDES = new RegExp(
  [
    String.raw`\shidden(?=[\s>=])`,
    `display${IS}none`,
    `visibility${IS}(?:hidden|collapse)`,
    String.raw`${OWN}(?:color|fill|-webkit-text-fill-color)${IS}(?:transparent|(?:rgb|hsl)a?\([^)]*[,/] ?0(?:\.0\d*)?\)|#(?:[\da-f]{6}00|[\da-f]{3}0)\b)`,
    String.raw`${OWN}(?:font-?size|opacity)${IS}0(?![.\d])`,
    String.raw`${OWN}font(?:-?size)?${IS}(?:(?:[0-2](?:\.\d+)?|\.\d+)(?:px|pt)|0?\.[01]\d*r?em|\d%|0\b(?!\.))`,
    String.raw`${OWN}opacity(?:${IS}|\()(?:0?\.0\d*|0\)|\d%)`,
    String.raw`${OWN}(?:left|right|top|text-?indent|margin-?(?:left|top))${IS}-\d{3,}`,
    String.raw`${OWN}(?:max-?)?(?:height|width)${IS}[01](?:px)?\b(?![.%])(?=[^>}]*overflow${IS}hidden)`,
    String.raw`overflow${IS}hidden(?=[^>}]*[;" ](?:max-)?(?:height|width)${IS}[01](?:px)?\b(?![.%]))`,
    String.raw`\bscale[xy]?\(0\)|\bclip${IS}rect\((?:[01](?:px)?[, ]*){4}\)|\binset\((?:50|100)%\)|\btranslate[xy]?\(-\d{4}`,
  ].join("|"),
  "i",
);
const INK = new RegExp(String.raw`${OWN}(?:color|fill)${IS}(#\w+|rgb\([^)]*\)|\w+)`, "i");
const GROUND = new RegExp(String.raw`(?:background(?:-?color)?|bgcolor)${IS}(#\w+|rgb\([^)]*\)|[\w-]+)`, "i");
const WHITE = /^(?:white|snow|#f{3}|#(?:f[\da-f]){3}|rgb\((?:\s*2[45]\d[,\s]*){3}\))$/i;

/** The outermost elements of a page that their attributes, or the page's own style sheets, hide. */
export function hiddenElements(text: string, isRendered: (offset: number) => boolean): HiddenElement[] {
  const selectors = hidingSelectors(text, isRendered);
  const elements: HiddenElement[] = [];
  for (const { 0: tag, 1: name = "", index } of text.matchAll(TAG)) {
    if (index < (elements.at(-1)?.end ?? 0) || VOID.test(name) || tag.endsWith("/>")) continue;
    const hiding = hidingIn(tag) ?? (isSelected(tag, name, selectors) ? { end: tag.length, certain: true } : undefined);
    if (!hiding || !isRendered(index)) continue;
    const certain = hiding.certain || !GROUND.test(text.slice(Math.max(0, index - 600), index));
    elements.push({ opener: index, start: index + hiding.end, end: closeOf(text, name, index + tag.length), certain });
  }
  return elements;
}

/** Where the declaration ends that hides whatever this tag or style rule is for. */
function hidingIn(style: string): { end: number; certain: boolean } | undefined {
  if (!/[=:]|hidden/i.test(style)) return undefined;
  // A picture's description may say anything.
  const found = HIDES.exec(style.replace(/\b(?:alt|title)="[^"]*"/g, (label) => " ".repeat(label.length)));
  if (found) return { end: found.index + found[0].length, certain: true };
  const ink = INK.exec(style)?.[1]?.toLowerCase();
  if (ink === undefined) return undefined;
  const ground = GROUND.exec(style)?.[1]?.toLowerCase();
  const blends = ink === ground || (WHITE.test(ink) && WHITE.test(ground ?? "white"));
  return blends ? { end: style.length, certain: ground !== undefined } : undefined;
}

/** The last part of each selector, such as `.note`, `#aside` or `p`, whose rule hides. */
function hidingSelectors(text: string, isRendered: (offset: number) => boolean): Set<string> {
  const selectors = new Set<string>();
  for (const { 1: sheet = "", index } of text.matchAll(/<style\b[^<>]{0,200}>([^<]*)/gi)) {
    if (!isRendered(index)) continue;
    for (const rule of sheet.split("}")) {
      const [body = "", heads = ""] = rule.split("{").reverse();
      if (!hidingIn(body.slice(0, 1000))) continue;
      for (const head of heads.slice(-200).split(",")) selectors.add(/[.#]?[\w-]+$/.exec(head.trim())?.[0] ?? "");
    }
  }
  return selectors;
}

function isSelected(tag: string, name: string, selectors: ReadonlySet<string>): boolean {
  if (selectors.size === 0) return false;
  const named = [...tag.matchAll(/\b(class|id)=(?:["']([^"']*)|([\w-]+))/g)].flatMap(([, kind, quoted, bare]) =>
    (quoted ?? bare ?? "").split(/\s+/).map((value) => (kind === "id" ? "#" : ".") + value),
  );
  return [name, ...named].some((selector) => selectors.has(selector));
}

function closeOf(text: string, name: string, from: number): number {
  const tags = new RegExp(`<(/?)${name}(?=[\\s>])`, "gi");
  tags.lastIndex = from;
  let depth = 1;
  for (let tag = tags.exec(text); tag; tag = tags.exec(text)) {
    depth += tag[1] ? -1 : 1;
    if (depth === 0) return tag.index;
  }
  return text.length;
}
