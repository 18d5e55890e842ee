import { inflateRawSync } from "node:zlib";
import yauzl, { type Entry, type LocalFileHeader, type ZipFile } from "yauzl";
import { describeEntry } from "./zip.js";

const AMBIGUOUS = "zip programs differ on what it holds";
const SIZES_FOLLOW = 0x8;
const IN_ZIP64 = 0xffffffff;

/**
 * The files of a zip archive. yauzl answers at once when its reader does. Of the synchronous libraries, fflate cuts a
 * file to the size that it claims, and adm-zip takes gigabytes for one deep name.
 */
export function* zipMembers(data: Buffer, maxBytes: number): Generator<[path: string, bytes: Buffer]> {
  const end = data.lastIndexOf("PK\x05\x06", undefined, "latin1");
  // yauzl refuses the padding that some writers add.
  const length = end + 22 + data.readUInt16LE(end + 20);
  const reader = Object.assign(new (class extends yauzl.RandomAccessReader {})(), {
    read: (into: Buffer, at: number, count: number, from: number, done: Done<number>) =>
      done(null, data.subarray(from, from + count).copy(into, at)),
  });
  const options = { lazyEntries: true, decodeStrings: false, autoClose: false };
  const zip = atOnce<ZipFile>((done) => yauzl.fromRandomAccessReader(reader, length, options, done));
  // An entry that fails is one that does not come.
  zip.on("error", () => undefined);
  const start = Number(zip.readEntryCursor);
  let left = maxBytes;
  while (zip.entriesRead < zip.entryCount) {
    const entry = atOnce<Entry>((done) => zip.once("entry", (found) => done(null, found)).readEntry());
    const { name, kind } = describeEntry(entry);
    const { compressionMethod: method, compressedSize: size } = entry;
    if (kind === "link" || (method !== 0 && method !== 8))
      throw new Error("it holds a link, or is packed in a rare way");
    // `unzip` goes by the header before the content, and other programs by the listing.
    const local = atOnce<LocalFileHeader>((done) => zip.readLocalFileHeader(entry, { minimal: false }, done));
    const sizeAgrees = local.generalPurposeBitFlag & SIZES_FOLLOW || [size, IN_ZIP64].includes(local.compressedSize);
    if (local.compressionMethod !== method || !sizeAgrees) throw new Error(AMBIGUOUS);
    const packed = data.subarray(local.fileDataStart, local.fileDataStart + size);
    const bytes = method === 0 ? packed : inflateRawSync(packed, { maxOutputLength: left });
    left -= bytes.length;
    if (left <= 0) throw new Error("it is too large");
    yield [name, bytes];
  }
  // `unzip` reads on past the stated count, and finds the listing by its size, back from the end.
  const after = Number(zip.readEntryCursor);
  const isZip64 = end - after === 76 && data.toString("latin1", after, after + 4) === "PK\x06\x06";
  const listed = data.readUInt32LE(isZip64 ? after + 40 : end + 12);
  if ((after !== end && !isZip64) || listed !== after - start) throw new Error(AMBIGUOUS);
}

type Done<Value> = (error: Error | null, value: Value) => void;

function atOnce<Value>(ask: (done: Done<Value>) => void): Value {
  let answer: { error: Error | null; value?: Value } = { error: null };
  ask((error, value) => {
    answer = { error, value };
  });
  if (answer.value === undefined) throw answer.error ?? new Error("an entry cannot be read");
  return answer.value;
}
