import { decodeText, type SkillContent } from "@skillyard/core";
import { mainFileOf } from "@skillyard/core/internal";

const FRONTMATTER = /^(.*?---[^\r\n]*[\r\n]+)(.*?)(?=[\r\n](?:---|\.\.\.)[ \t]*(?:[\r\n]|$)|$)/s;
const NAME_FIELD = /^(["']?)name\1[ \t]*:[^\r\n]*(?:[\r\n]+[ \t]+[^ \t\r\n][^\r\n]*)*/gm;
const NESTED_NAME = /((?:^|[{,])[ \t]*(["']?)name\2[ \t]*:[ \t]*)(?:"(?:[^"\\\r\n]|\\.)*"|'[^'\r\n]*'|[^,}\r\n]*)/m;
const NOT_TEXT = /^(?:[^a-z]|(?:true|false|null|yes|no|on|off|y|n)$)|[^a-z0-9-]/;

/**
 * Sets the frontmatter's name, and keeps every other byte. Locks hold the digest of the result, so the result for an
 * input must never change.
 */
export function renameContent(content: SkillContent, name: string): SkillContent {
  const main = mainFileOf(content.files);
  const files = content.files.map((file) => (file === main ? { ...file, bytes: renameBytes(file.bytes, name) } : file));
  return { ...content, files };
}

function renameBytes(bytes: Uint8Array, name: string): Uint8Array {
  const { encoding } = decodeText(bytes);
  // Latin-1 maps bytes to characters one to one, so even damaged UTF-8 comes back as it was.
  const view = encoding.startsWith("utf-16") ? "utf16le" : "latin1";
  const ordered = (buffer: Buffer): Buffer =>
    encoding === "utf-16be" ? buffer.subarray(0, buffer.length & ~1).swap16() : buffer;
  const written =
    encoding === "utf-8" ? Buffer.from(name).toString("latin1") : view === "latin1" ? escaped(name) : name;

  const text = ordered(Buffer.from(bytes))
    .toString(view)
    .replace(FRONTMATTER, (_all, opening: string, fields: string) => {
      const value = NOT_TEXT.test(name) ? `"${written}"` : written;
      const isBlock = !fields.trimStart().startsWith("{") && fields.search(NAME_FIELD) >= 0;
      return (
        opening +
        (isBlock ? fields.replace(NAME_FIELD, `name: ${value}`) : fields.replace(NESTED_NAME, `$1"${written}"`))
      );
    });
  return ordered(Buffer.from(text, view));
}

function escaped(name: string): string {
  return name.replace(/\P{ASCII}/gu, (letter) => `\\U${letter.codePointAt(0)?.toString(16).padStart(8, "0")}`);
}
