import fc from "fast-check";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { lintSkill, parseSkill, skillTemplate } from "./index.js";

const RUNS = { seed: 20_240_229, numRuns: 500 };
const joined = (parts, maxLength) =>
  fc.array(fc.constantFrom(...parts), { maxLength, size: "max" }).map((list) => list.join(""));
const MARKS = [..."[]{}\"'#&*!|>@`,:-\\“”é", " ", " ", ": ", " #", "tea", "pot", "1", ".10", "true", "//"];
const words = joined(MARKS, 8);
const soup = joined(
  [
    ...MARKS,
    "\n",
    "\n",
    "\n  ",
    "\n- ",
    "\t",
    "\u00A0",
    "\n---\n",
    "```",
    "\nname: ",
    "\ndescription: ",
    "\nmetadata:",
    "openclaw:",
    "requires: ",
    "bins: ",
    "<<: ",
    "&a ",
    "*a",
  ],
  40,
).map((text) => `---\n${text}`);

it("never throws, and places every diagnostic, with a fix", () => {
  fc.assert(
    fc.property(fc.oneof(soup, soup, fc.uint8Array(), fc.string({ unit: "binary" })), (source) => {
      const { manifest, codeBlocks, diagnostics } = parseSkill(source);
      expect(JSON.parse(JSON.stringify({ manifest, codeBlocks }))).toEqual({ manifest, codeBlocks });
      for (const { line, fix } of [...diagnostics, ...lintSkill(source, { folder: "tea" })]) {
        expect(line).toBeGreaterThan(0);
        expect(fix).toBeTruthy();
      }
    }),
    RUNS,
  );
});

it("gives the same manifest and body in every encoding", () => {
  const encodings = [
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\uFEFF${text}`),
    (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
    (text) => Buffer.from(text.replaceAll("“", "\x93").replaceAll("”", "\x94"), "latin1"),
  ];
  fc.assert(
    fc.property(soup, fc.constantFrom("\n", "\r\n", "\r"), (text, lineEnd) => {
      const { manifest, body, bodyLine } = parseSkill(text);
      for (const encode of encodings) {
        const parsed = parseSkill(encode(text.replaceAll("\n", lineEnd)));
        expect([parsed.manifest, parsed.body, parsed.bodyLine]).toEqual([manifest, body, bodyLine]);
      }
    }),
    RUNS,
  );
});

it("leaves valid YAML as it is", () => {
  const text = fc.oneof(words, joined([...MARKS, "\n", "a long run of words "], 20)).map((value) => `${value}.`);
  const fields = fc.record({
    description: text,
    notes: fc.array(fc.oneof(text, fc.record({ a: text, b: fc.array(text) }))),
  });
  fc.assert(
    fc.property(
      fields,
      fc.constantFrom("block", "any"),
      fc.constantFrom("PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE", "BLOCK_FOLDED"),
      (data, collectionStyle, defaultStringType) => {
        const parsed = parseSkill(
          `---\n${stringify(data, { collectionStyle, defaultStringType, defaultKeyType: "PLAIN" })}---\n`,
        );
        expect(parsed.manifest.frontmatter).toEqual(data);
      },
    ),
    RUNS,
  );
});

it("keeps the requirements, whatever the description holds", () => {
  fc.assert(
    fc.property(words, (description) => {
      const { manifest } = parseSkill(
        `---\nname: tea\ndescription: ${description}\nmetadata:\n  requires:\n    bins: [kettle]\n---\n`,
      );
      expect(manifest).toMatchObject({ name: "tea", requires: { bins: ["kettle"] }, unreadable: [] });
    }),
    RUNS,
  );
});

it("splits at the fence that the body's line is counted from", () => {
  const file = joined(["---", "---", "\n", "\n", "\n---\n", "-", " ", "a: 1", "js", "# b", "...", "Tea."], 12);
  fc.assert(
    fc.property(file, (rest) => {
      const text = `---\nname: tea\n${rest}\n`;
      const { body, bodyLine } = parseSkill(text);
      expect(body).toBe(
        text
          .split("\n")
          .slice(bodyLine - 1)
          .join("\n"),
      );
    }),
    RUNS,
  );
});

it("writes templates that pass lint, whatever the description", () => {
  fc.assert(
    fc.property(
      words.filter((text) => text.trim() !== ""),
      (description) => {
        const text = skillTemplate("tea", { description });
        expect(lintSkill(text, { folder: "tea" })).toEqual([]);
        expect(parseSkill(text).manifest.description).toBe(description.replace(/\s+/g, " ").trim());
      },
    ),
    RUNS,
  );
});
