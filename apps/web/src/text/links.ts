/** A place in a skill. A folder's path ends in a slash, and without a path it is in the text at hand. */
export interface Spot {
  file?: string | undefined;
  section?: string | undefined;
}

/** Whether a file is shown as Markdown. */
export function isMarkdown(path: string): boolean {
  return /\.(?:md|mdx|markdown)$/i.test(path);
}

/** Where a link in the file at `from` leads: to the web or mail, or into the skill. Any other stays text. */
export function targetOf(href: string, files: readonly string[], from = ""): { url: string } | Spot | undefined {
  if (/^(?:https?:\/\/|mailto:)/i.test(href)) return { url: href };
  const [, written = "", anchor = ""] = /^([^?#]*)[^#]*#?(.*)$/s.exec(href) ?? [];
  const section = decoded(anchor).toLowerCase() || undefined;
  if (written === "") return section === undefined ? undefined : { section };
  if (written.startsWith("/")) return undefined;

  const path = decoded(written).replace(/^\{baseDir\}\//, "");
  // An agent reads paths from the skill's top, so many authors write them so in any file.
  for (const start of [from.split("/").slice(0, -1), []]) {
    const found = resolve(start, path);
    if (found === undefined) continue;
    if (files.includes(found)) return { file: found, section: isMarkdown(found) ? section : undefined };
    if (files.some((file) => file.startsWith(`${found}/`))) return { file: `${found}/` };
  }
  return undefined;
}

function resolve(start: readonly string[], path: string): string | undefined {
  const parts = [...start];
  for (const part of path.split("/")) {
    if (part === ".." && parts.pop() === undefined) return undefined;
    if (!/^\.{0,2}$/.test(part)) parts.push(part);
  }
  return parts.join("/");
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
