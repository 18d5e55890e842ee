/** The kind of archive that starts with these bytes, if any. */
export function formatOf(start: Buffer): "zip" | "gzip" | "bzip2" | "tar" | undefined {
  const has = (magic: string, at = 0): boolean => start.toString("latin1", at, at + magic.length) === magic;
  if (has("ustar\0", 257) || has("ustar  \0", 257)) return "tar";
  if (has("PK\x03\x04") || has("PK\x05\x06")) return "zip";
  if (has("\x1f\x8b")) return "gzip";
  return has("BZh") ? "bzip2" : undefined;
}
