/** Takes lines and runs of bytes from a stream. Each gives undefined if the stream ends first. */
export interface ByteReader {
  /** Also undefined if the line is longer than `most` bytes. */
  line(most: number): Promise<string | undefined>;
  bytes(count: number): Promise<Buffer | undefined>;
}

const LINE_FEED = 0x0a;

/** Reads no further into `chunks` than it is asked to. */
export function byteReader(chunks: AsyncIterator<Uint8Array>): ByteReader {
  let rest: Uint8Array = new Uint8Array();

  /** `endIn` says where the run ends in a chunk that comes after `taken` bytes of it, or -1. */
  async function take(most: number, endIn: (chunk: Uint8Array, taken: number) => number): Promise<Buffer | undefined> {
    const parts: Uint8Array[] = [];
    for (let taken = 0; taken <= most; ) {
      const end = endIn(rest, taken);
      parts.push(end < 0 ? rest : rest.subarray(0, end));
      if (end >= 0) {
        rest = rest.subarray(end);
        return Buffer.concat(parts);
      }
      taken += rest.length;
      const next = await chunks.next();
      if (next.done) break;
      rest = next.value;
    }
    return undefined;
  }

  return {
    line: async (most) => (await take(most, (chunk) => chunk.indexOf(LINE_FEED) + 1 || -1))?.toString(),
    bytes: (count) => take(count, (chunk, taken) => (taken + chunk.length >= count ? count - taken : -1)),
  };
}
