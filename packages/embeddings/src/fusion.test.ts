import fc from "fast-check";
import { expect, test } from "vitest";
import { fuse } from "./fusion.js";
import { scored } from "./scores.js";

const share = fc.double({ min: 0, max: 1, noNaN: true });

function fused(rows: [meaning: number, words: number][], limit = Number.POSITIVE_INFINITY) {
  const skills = rows.map((_, index) => ({ name: `s${index}`, description: "", body: "" }));
  const scores = skills.map((skill, index) => ({ skill, score: rows[index][1], why: "" }));
  const meanings = rows.map(([meaning]) => meaning);
  return scored(fuse(meanings, { skills, scores, limit: 10 }), { skills, scores }).slice(0, limit);
}

test("scores lie from 0 to 1, fall with the rank, and do not depend on the limit", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(share, share), { minLength: 1 }), (rows) => {
      const all = fused(rows);
      for (const [index, { score }] of all.entries()) {
        expect(score).toBeGreaterThanOrEqual(0);
        expect(score).toBeLessThanOrEqual((all[index - 1]?.score ?? 1) + 1e-12);
      }
      expect(fused(rows, 2)).toEqual(all.slice(0, 2));
    }),
  );
});

test("meaning decides between skills that words find alike", () => {
  expect(
    fused([
      [0.1, 0.7],
      [0.4, 0.6],
    ])[0].skill.name,
  ).toBe("s1");
});

test("what convinces among five skills may be chance among a thousand", () => {
  const among = (count: number) => {
    const skills = Array.from({ length: count }, (_, index) => ({ name: `s${index}`, description: "", body: "" }));
    const context = { skills, scores: [], limit: 10 };
    return scored(fuse([0.3], context), context)[0].score;
  };
  expect([among(5) > 0.5, among(1000) > 0.5]).toEqual([true, false]);
});
