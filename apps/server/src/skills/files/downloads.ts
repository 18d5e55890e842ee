import { posix } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { slugOf } from "@skillyard/core";
import { getMimeType } from "hono/utils/mime";
import { ZipFile } from "yazl";
import { type Content, requireFile } from "./contents.js";

const CHUNK_BYTES = 64 * 1024;

/** Should a browser open a download all the same, it has no script, no network and no origin of ours. */
const POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

/** One file's bytes. Only a picture gets its own type, so no page can load a skill's file as a script or a style. */
export async function fileDownload(content: Content, path: string): Promise<Response> {
  const bytes = await content.read(requireFile(content, path));
  const type = getMimeType(path.toLowerCase());
  return download(
    Readable.from(chunksOf(bytes)),
    posix.basename(path),
    type?.startsWith("image/") ? type : "application/octet-stream",
  );
}

/** A version as a zip archive with one folder. Each file is read when its turn comes, and compressed on another thread. */
export function archiveDownload(content: Content): Response {
  const folder = slugOf(content.name);
  const zip = new ZipFile();
  const body = zip.outputStream.pipe(new PassThrough());
  zip.on("error", (error: Error) => body.destroy(error));
  for (const file of content.files) {
    const mode = file.executable ? 0o100755 : 0o100644;
    zip.addReadStreamLazy(`${folder}/${file.path}`, { mode }, (give) => {
      content.read(file).then(
        (bytes) => give(null, Readable.from(chunksOf(bytes))),
        (error: Error) => body.destroy(error),
      );
    });
  }
  zip.end();
  return download(body, `${folder}-${content.version}.zip`, "application/zip");
}

function* chunksOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) yield bytes.subarray(start, start + CHUNK_BYTES);
}

function download(body: Readable, name: string, type: string): Response {
  // RFC 8187 leaves fewer characters as they are than a URL does.
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return new Response(Readable.toWeb(body), {
    headers: {
      "content-type": type,
      "content-disposition": `attachment; filename*=UTF-8''${encoded}`,
      "content-security-policy": POLICY,
    },
  });
}
