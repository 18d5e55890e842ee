import { SkillyardError } from "@skillyard/core";

/** The error for an entry that is never unpacked. */
export function unsafeEntry(name: string, reason: string): SkillyardError {
  const shown = name.slice(0, 200).replace(/[\p{Cc}\p{Cf}]/gu, "?");
  return new SkillyardError("unsafe-archive", `The archive's entry "${shown}" ${reason}.`, {
    fix: "Ask its publisher for an archive of plain files and folders that stay inside it.",
  });
}

const MAX_DEPTH = 100;

/** The folders and file that an entry's name stands for. It throws unless they lie inside the target on every system. */
export function partsOf(name: string, platform: string = process.platform): string[] {
  const parts = split(name);
  const fault = faultOf(name, platform) ?? (parts.includes("..") ? 'has ".." in its path' : undefined);
  if (fault) throw unsafeEntry(name, fault);
  if (parts.length > MAX_DEPTH) throw unsafeEntry(name, `lies more than ${MAX_DEPTH} folders deep`);
  return parts;
}

/**
 * Throws unless a link that lies `depth` folders down stays inside. It may climb first and then only descend: `..` after
 * a name could climb from wherever another link leads, whereas descending through links that stay inside stays inside.
 */
export function assertLinkStaysInside(name: string, target: string, depth: number): void {
  const parts = split(target);
  const climbs = parts.lastIndexOf("..") + 1;
  if (
    target === "" ||
    faultOf(target, process.platform) ||
    climbs > depth ||
    parts.slice(0, climbs).some((part) => part !== "..")
  ) {
    throw unsafeEntry(name, "is a link that may lead outside the folder");
  }
}

/** Whether an entry is what macOS adds to archives to carry its file attributes. */
export function isMacMetadata(parts: readonly string[]): boolean {
  return parts.some((part) => part === "__MACOSX" || part.startsWith("._"));
}

function split(path: string): string[] {
  return path.split("/").filter((part) => part !== "" && part !== ".");
}

function faultOf(path: string, platform: string): string | undefined {
  if (path.startsWith("/") || /^(\.\/)*[a-z]:/i.test(path)) return "has an absolute path";
  if (path.includes("\\")) return "has a backslash in its path";
  if (/\p{Cc}/u.test(path.replace(/(^|\/)Icon\r$/, ""))) return "has a control character in its path";
  return platform === "win32" ? split(path).map(windowsFaultOf).find(Boolean) : undefined;
}

/** Why Windows cannot have a file or folder of this name, if it cannot. */
export function windowsFaultOf(part: string): string | undefined {
  if (/:|^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i.test(part)) {
    return "names a device or a stream";
  }
  // Most programs drop a final dot or space, and would then open another file.
  return part !== ".." && /[<>"|?*]|[. ]$/.test(part) ? "has a name that Windows does not allow" : undefined;
}
