import { posix } from "node:path";

const TYPES = new Map([
  [".md", "text/markdown"],
  [".html", "text/html"],
  [".css", "text/css"],
  [".csv", "text/csv"],
  [".js", "text/javascript"],
  [".mjs", "text/javascript"],
  [".py", "text/x-python"],
  [".sh", "text/x-shellscript"],
  [".json", "application/json"],
  [".yaml", "application/yaml"],
  [".yml", "application/yaml"],
  [".xml", "application/xml"],
  [".pdf", "application/pdf"],
  [".zip", "application/zip"],
  [".svg", "image/svg+xml"],
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
]);

/** A file's media type, by its extension. */
export function mediaTypeOf(path: string, isText: boolean): string {
  return TYPES.get(posix.extname(path).toLowerCase()) ?? (isText ? "text/plain" : "application/octet-stream");
}
