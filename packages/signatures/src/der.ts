/** One value of DER, the encoding of certificates. */
export interface Der {
  readonly tag: number;
  readonly body: Buffer;
}

/** Splits bytes into the values that stand side by side in them. It throws if one is cut off. */
export function readDer(bytes: Buffer): Der[] {
  const values: Der[] = [];
  for (let at = 0; at < bytes.length; ) {
    const first = bytes.readUInt8(at + 1);
    const digits = first < 0x80 ? 0 : first - 0x80;
    const start = at + 2 + digits;
    const end = start + (first < 0x80 ? first : bytes.readUIntBE(at + 2, digits));
    if (end > bytes.length) throw new RangeError("A DER value is cut off.");
    values.push({ tag: bytes.readUInt8(at), body: bytes.subarray(start, end) });
    at = end;
  }
  return values;
}

/** The values inside a sequence; none if there is no sequence. */
export function membersOf(sequence: Der | undefined): Der[] {
  return sequence ? readDer(sequence.body) : [];
}
