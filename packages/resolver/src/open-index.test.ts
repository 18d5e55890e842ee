import fc from "fast-check";
import { expect, test } from "vitest";
import { createIndex, openIndex, serializeIndex } from "./index.js";

const byId = (a, b) => a.id - b.id;
const skill = (name, description, body = "") => ({ name, description, body });

/** A part whose reads are copies at odd addresses, and whose documents have no text. */
function partOf(documents, removed = []) {
  const bytes = serializeIndex(documents.values());
  const seen = { bytes: 0, documents: 0 };
  return {
    seen,
    size: bytes.length,
    removed,
    read(offset, length) {
      seen.bytes += length;
      const copy = new Uint8Array(length + 1);
      copy.set(bytes.subarray(offset, offset + length), 1);
      return copy.subarray(1);
    },
    documentAt(place) {
      seen.documents++;
      return { id: documents[place].id };
    },
  };
}

const withIds = (matches) => matches.map((match) => ({ ...match, document: { id: match.document.id } }));
const text = (maxLength) =>
  fc
    .array(fc.constantFrom("tea", "green", "pot", "brewing", "kettle", "the", "GitHub", "天气"), { maxLength })
    .map((words) => words.join(" "));

test("parts answer as one index of their remaining documents, however they are split", () => {
  const copy = fc.record({ kind: fc.nat(), part: fc.nat(2), shuffle: fc.nat(), fate: fc.nat(9), flip: fc.boolean() });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(text(2), text(5), text(8)), { minLength: 1, maxLength: 5 }),
      fc.array(copy, { maxLength: 200, size: "max" }),
      fc.nat(6),
      text(5),
      fc.constantFrom(1, 3, 32, 33, Infinity),
      (kinds, copies, removal, request, limit) => {
        // A flipped body ties on its words, and differs in its phrases.
        const all = copies.map(({ kind, flip, fate, ...rest }, id) => {
          const [name, description, body] = kinds[kind % kinds.length];
          const flipped = flip ? body.split(" ").reverse().join(" ") : body;
          return { ...skill(name, description, flipped), ...rest, id, isRemoved: fate < removal };
        });
        const parts = [0, 1, 2].map((part) => {
          const own = all.filter((each) => each.part === part).sort((a, b) => a.shuffle - b.shuffle);
          const removed = own.flatMap(({ isRemoved }, place) => (isRemoved ? [place, place] : []));
          return partOf(own, removed);
        });
        const whole = createIndex(all.filter(({ isRemoved }) => !isRemoved));
        const expected = withIds(whole.search(request, { limit: Infinity, minScore: 0 }).slice(0, limit));
        expect(openIndex(parts, byId).search(request, { limit, minScore: 0 })).toEqual(expected);
      },
    ),
    { numRuns: 150 },
  );
});

const MANY = Array.from({ length: 3000 }, (_, id) => ({
  ...skill(
    `s${id}`,
    `Brews kind${id}x tea`,
    Array.from({ length: 100 }, (_, i) => `w${(id * 7 + i) % 5000}`).join(" "),
  ),
  id,
}));

test("a search reads a small share of the bytes, and asks for few documents", () => {
  const part = partOf(MANY);
  const matches = openIndex([part], byId).search("brew kind2999x", { limit: 1 });
  expect(matches.map(({ document }) => document)).toEqual([{ id: 2999 }]);
  expect(part.seen.bytes).toBeLessThan(part.size / 50);
  expect(part.seen.documents).toBeLessThan(100);
});

test("an opened index can be amended, and added documents win ties", () => {
  const [first, second, third, added] = [0, 1, 2, 3].map((id) => ({ ...skill("pot", "Brews green tea"), id }));
  const index = openIndex([partOf([third, first]), partOf([second])], byId);
  const amended = index.amend({ add: [added], remove: ({ id }) => id === 1 });
  expect(withIds(amended.search("green tea"))).toEqual(withIds(createIndex([added, first, third]).search("green tea")));
});

test("other bytes are refused, and an error of the reader passes through", () => {
  const open = (read) => openIndex([{ read, documentAt: () => 0, removed: [] }], () => 0).search("tea");
  const bytes = serializeIndex([skill("tea", "Brews tea")]);
  expect(() => open((_, length) => new Uint8Array(length))).toThrow("not of this version");
  expect(() => open((offset, length) => bytes.subarray(0, 20).subarray(offset, offset + length))).toThrow("cut short");
  expect(() =>
    open(() => {
      throw new Error("bad checksum");
    }),
  ).toThrow("bad checksum");
});
