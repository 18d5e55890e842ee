declare module "unbzip2-stream/lib/bit_iterator.js" {
  export default function bitIterator(next: () => Uint8Array | undefined): { bytesRead: number };
}

declare module "unbzip2-stream/lib/bzip2.js" {
  const bzip2: {
    /** Starts a stream, and gives the size of its blocks in units of 100,000 bytes. */
    header(bits: object): number;
    /** Reads one block, and gives the checksum so far, or null at the stream's end. */
    decompress(bits: object, take: (byte: number) => void, space: Int32Array, size: number, sum: number): number | null;
  };
  export default bzip2;
}
