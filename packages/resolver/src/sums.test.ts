import fc from "fast-check";
import { expect, test } from "vitest";
import { IMPACT_BITS, IMPACT_MASK, MARK_BITS } from "./layout.js";
import { addEvidence, largest } from "./sums.js";

test("every posting adds its scaled impact, and none of its field bits, whatever their number", () => {
  const document = fc.record({ sum: fc.nat(1000), has: fc.boolean(), fields: fc.nat(7), impact: fc.nat(IMPACT_MASK) });
  fc.assert(
    fc.property(fc.array(document, { maxLength: 30, size: "max" }), fc.nat(100_000), (documents, scale) => {
      const sums = Int32Array.from(documents, ({ sum }) => sum);
      const postings = documents.flatMap(({ has, fields, impact }, place) =>
        has ? [(place << MARK_BITS) | (fields << IMPACT_BITS) | impact] : [],
      );
      addEvidence(sums, Uint32Array.from(postings), scale);
      expect([...sums]).toEqual(documents.map(({ sum, has, impact }) => sum + (has ? scale * impact : 0)));
    }),
  );
});

test("the largest sums are the positive ones that fewer than `count` others exceed", () => {
  const sparse = fc.array(fc.oneof(fc.constant(0), fc.nat(20)), { maxLength: 100, size: "max" });
  fc.assert(
    fc.property(sparse, fc.integer({ min: 1, max: 12 }), (sums, count) => {
      const expected = sums.flatMap((sum, index) =>
        sum > 0 && sums.filter((other) => other > sum).length < count ? [index] : [],
      );
      expect(largest(Int32Array.from(sums), count)).toEqual(expected);
    }),
    { numRuns: 500 },
  );
});
