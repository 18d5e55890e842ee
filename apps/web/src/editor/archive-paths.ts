import { formatBytes, isIgnoredName, LIMITS, messageOf } from "@skillyard/core";
import { Gunzip, unzipSync } from "fflate";
import { createTarDecoder } from "modern-tar";
import bitIterator from "unbzip2-stream/lib/bit_iterator.js";
import bzip2 from "unbzip2-stream/lib/bzip2.js";
import { ApiError } from "../api/request.js";
import { refusal } from "./refusals.js";

// The server reads archives with `tar` and `yauzl`, which need Node and so cannot run in a page.
type Bytes = Uint8Array<ArrayBuffer>;

/** Leaves room for a tar's headers and padding. The server holds the files themselves to a skill's limit. */
const MAX_TAR_BYTES = 2 * LIMITS.skillBytes;
/** Deflate packs at most about a thousand to one, so this much cannot fill the memory before the limit is checked. */
const GZIP_STEP = 16 * 1024;

/** The paths that an archive's files would have in a skill. It throws for an archive that cannot be read to its end. */
export async function archivePaths(archive: Blob): Promise<string[]> {
  if (archive.size > MAX_TAR_BYTES) throw tooLarge();
  const names = await namesIn(new Uint8Array(await archive.arrayBuffer())).catch((error: unknown) => {
    if (error instanceof ApiError) throw error;
    throw refusal(
      "corrupt-archive",
      `The archive is damaged or cut off: ${messageOf(error)}.`,
      "Get or make it again.",
    );
  });
  const kept = names
    .filter((name) => !/[/\\]$/.test(name))
    .map((name) => name.split(/[/\\]/).filter((part) => part !== "" && part !== "."))
    .filter((parts) => !parts.some((part) => isIgnoredName(part) || part === "__MACOSX" || part.startsWith("._")));
  const isWrapped = kept.every((parts) => parts.length > 1 && parts[0] === kept[0]?.[0]);
  return kept.map((parts) => parts.slice(isWrapped ? 1 : 0).join("/"));
}

async function namesIn(bytes: Bytes): Promise<string[]> {
  const has = (magic: string, at = 0) => String.fromCharCode(...bytes.subarray(at, at + magic.length)) === magic;
  if (has("ustar", 257)) return tarNames([bytes]);
  if (has("PK\x03\x04") || has("PK\x05\x06")) return zipNames(bytes);
  if (has("\x1f\x8b")) return tarNames(gunzip(bytes));
  if (has("BZh")) return tarNames(bunzip(bytes));
  const fix = "Choose an archive, or upload the skill's folder.";
  throw refusal("not-an-archive", "The file is not a zip, tar, tar.gz or tar.bz2 archive.", fix);
}

function zipNames(bytes: Bytes): string[] {
  const names: string[] = [];
  unzipSync(bytes, {
    filter({ name }) {
      names.push(asUtf8(name));
      return false;
    },
  });
  return names;
}

/** macOS writes UTF-8 names without saying so, and the reader then takes each byte for a character. */
function asUtf8(name: string): string {
  const codes = Array.from(name, (character) => character.charCodeAt(0));
  const decoded = new TextDecoder().decode(Uint8Array.from(codes));
  return codes.some((code) => code > 0xff) || decoded.includes("\uFFFD") ? name : decoded;
}

async function tarNames(chunks: Iterable<Bytes>): Promise<string[]> {
  const parts: Bytes[] = [];
  let size = 0;
  for (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_TAR_BYTES) throw tooLarge();
    parts.push(chunk);
  }
  // Some writers leave out the second of the two empty blocks at the end, which a strict reader asks for.
  const tar = new Blob([...parts, new Uint8Array(512)]);
  const entries = tar
    .stream()
    .pipeThrough(createTarDecoder({ strict: true }))
    .getReader();
  const names: string[] = [];
  for (let entry = await entries.read(); !entry.done; entry = await entries.read()) {
    if (entry.value.header.type !== "directory") names.push(entry.value.header.name);
    await entry.value.body.cancel();
  }
  return names;
}

function* gunzip(padded: Bytes): Generator<Bytes> {
  // macOS's tar pads with zeros what it writes to a pipe. The decoder does not read the last bytes, a length.
  const bytes = padded.subarray(0, padded.findLastIndex((byte) => byte !== 0) + 1);
  const chunks: Bytes[] = [];
  const decoder = new Gunzip((chunk) => chunks.push(chunk));
  for (let at = 0; at < bytes.length; at += GZIP_STEP) {
    decoder.push(bytes.subarray(at, at + GZIP_STEP));
    yield* chunks.splice(0);
  }
}

/** The package's own entry is a Node stream around these calls. */
function* bunzip(bytes: Bytes): Generator<Bytes> {
  const input = [bytes];
  const bits = bitIterator(() => input.shift());
  while (bits.bytesRead < bytes.length) {
    const space = new Int32Array(100_000 * bzip2.header(bits));
    for (let checksum: number | null = 0; checksum !== null; ) {
      const block: number[] = [];
      checksum = bzip2.decompress(bits, (byte) => block.push(byte), space, space.length, checksum);
      yield Uint8Array.from(block);
    }
  }
}

function tooLarge(): ApiError {
  const message = `The archive holds more than ${formatBytes(LIMITS.skillBytes)}, the limit.`;
  return refusal("archive-too-large", message, "Use an archive that holds only the skill.");
}
