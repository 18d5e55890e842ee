import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeText } from "./index.js";
import { requireText } from "./internal.js";

const ENCODERS = {
  "utf-8": (text) => Buffer.from(text),
  "utf-16le": (text) => Buffer.from(text, "utf16le"),
  "utf-16be": (text) => Buffer.from(text, "utf16le").swap16(),
};

describe("decodeText", () => {
  it.each(Object.keys(ENCODERS))("reads any text back from %s with a mark, and from UTF-8 without", (encoding) => {
    const property = fc.property(fc.string({ unit: "grapheme", maxLength: 60 }), fc.boolean(), (body, isMarked) => {
      const bom = isMarked || encoding !== "utf-8";
      const text = `---\r\nname: tea\n---\n${body.replaceAll("\0", "")}`;
      expect(decodeText(ENCODERS[encoding](bom ? `\uFEFF${text}` : text))).toEqual({ text, encoding, bom });
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("reads Windows-1252, with the letters that Latin-1 lacks", () => {
    const bytes = Buffer.from("\x93caf\xe9\x94 \x96 5\x80 \x9f", "latin1");
    expect(decodeText(bytes)).toEqual({ text: "“café” – 5€ Ÿ", encoding: "windows-1252", bom: false });
  });

  it("lets a mark overrule a stray byte", () => {
    expect(decodeText(Buffer.concat([Buffer.from("\uFEFF天气 é"), Buffer.of(0xff)])).text).toBe("天气 é\uFFFD");
  });

  it("takes a page of UTF-8 with one zero byte for text", () => {
    const text = `${"a".repeat(199)}\0`;
    expect(requireText(Buffer.from(text), "bad")).toEqual({ text, encoding: "utf-8", bom: false });
  });

  it.each([
    ["UTF-16LE without a mark", ENCODERS["utf-16le"]("{}")],
    ["UTF-16BE without a mark", ENCODERS["utf-16be"]("# 天气 é")],
    ["UTF-32LE", Uint8Array.of(0xff, 0xfe, 0, 0, 0x61, 0, 0, 0)],
    ["UTF-32BE", Uint8Array.of(0, 0, 0xfe, 0xff, 0, 0, 0, 0x61)],
    ["binary data", Buffer.from(`${"\xE9".repeat(99)}\0`, "latin1")],
  ])("names the cause and the fix for %s", (_, bytes) => {
    const refusal = {
      code: "bad",
      file: "a",
      message: expect.stringContaining("zero bytes"),
      fix: "Save it as UTF-8.",
    };
    expect(() => requireText(bytes, "bad", "a")).toThrow(expect.objectContaining(refusal));
  });

  it("reads an empty file, a cut-off one, and a view into a larger buffer", () => {
    expect(decodeText(new Uint8Array()).text).toBe("");
    expect(decodeText(Uint8Array.of(0xfe, 0xff, 0, 0x61, 0)).text).toBe("a\uFFFD");
    expect(decodeText(Buffer.from("teapot").subarray(3)).text).toBe("pot");
  });

  it("never throws, and never changes its input", () => {
    const marks = fc.constantFrom([], [0xfe, 0xff], [0xff, 0xfe], [0xef, 0xbb, 0xbf]);
    const property = fc.property(marks, fc.uint8Array(), (mark, rest) => {
      const bytes = Uint8Array.of(...mark, ...rest);
      decodeText(bytes);
      expect([...bytes]).toEqual([...mark, ...rest]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
