import fc from "fast-check";
import { expect, test } from "vitest";
import { byteReader } from "./byte-reader.js";

async function* cutUp(bytes, sizes) {
  for (let [at, turn] = [0, 0]; at < bytes.length; at += sizes[turn++ % sizes.length])
    yield bytes.subarray(at, at + sizes[turn % sizes.length]);
}

test("lines and bytes come back whole, wherever the stream is cut into chunks", () => {
  const frames = fc.array(fc.tuple(fc.string({ unit: "grapheme" }), fc.uint8Array()));
  const property = fc.asyncProperty(
    frames,
    fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 }),
    async (all, sizes) => {
      const whole = Buffer.concat(all.flatMap(([line, bytes]) => [Buffer.from(`${line}\n`), bytes]));
      const reader = byteReader(cutUp(whole, sizes));
      for (const [line, bytes] of all) {
        expect(await reader.line(1000)).toBe(`${line}\n`);
        expect(await reader.bytes(bytes.length)).toEqual(Buffer.from(bytes));
      }
      expect(await reader.bytes(1)).toBeUndefined();
    },
  );
  return fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a line that never ends is not read without end", async () => {
  async function* endless() {
    for (;;) yield Buffer.from("x");
  }
  expect(await byteReader(endless()).line(10)).toBeUndefined();
});
