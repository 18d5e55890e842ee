import { posix } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { slugOf } from "@skillyard/core";
import { getMimeType } from "hono/utils/mime";
import { ZipFile } from "yazl";
import type { Pieces } from "../../streaming.js";
import { type Content, requireFile } from "./contents.js";

/** An attachment. */
export interface Download {
  body: Pieces;
  headers: Record<string, string>;
}

/** Should a browser open a download all the same, it has no script, no network and no origin of ours. */
const POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

/** One file's bytes. Only a picture gets its own type, so no page can load a skill's file as a script or a style. */
export function fileDownload(content: Content, path: string): Download {
  const type = getMimeType(path.toLowerCase());
  return download(
    requireFile(content, path).parts(),
    posix.basename(path),
    type?.startsWith("image/") ? type : "application/octet-stream",
  );
}

/** A version as a zip archive with one folder. Each file is read when its turn comes, and compressed on another thread. */
export function archiveDownload(content: Content): Download {
  const folder = slugOf(content.name);
  const zip = new ZipFile();
  const body = zip.outputStream.pipe(new PassThrough());
  zip.on("error", (error: Error) => body.destroy(error));
  for (const file of content.files) {
    const mode = file.executable ? 0o100755 : 0o100644;
    zip.addReadStreamLazy(`${folder}/${file.path}`, { mode }, (give) => {
      const stream = Readable.from(file.parts(), { objectMode: false });
      // The archive does not hear its streams' errors.
      stream.on("error", (error) => body.destroy(error));
      give(null, stream);
    });
  }
  zip.end();
  return download(body, `${folder}-${content.version}.zip`, "application/zip");
}

function download(body: Pieces, name: string, type: string): Download {
  // RFC 8187 leaves fewer characters as they are than a URL does.
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return {
    body,
    headers: {
      "content-type": type,
      "content-disposition": `attachment; filename*=UTF-8''${encoded}`,
      "content-security-policy": POLICY,
    },
  };
}
