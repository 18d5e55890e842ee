import { describe, expect, it } from "vitest";
import { type Choice, merge } from "./merge.js";

const text = (content: string, executable = false) => ({ path: "a", content, encoding: "utf8" as const, executable });
const binary = (content: string, executable = false) => ({ ...text(content, executable), encoding: "base64" as const });

/** One file's three versions as one, with the same choice for every clash. */
function merged(base, mine, theirs, choice?: Choice) {
  const versions = { base: base ? [base] : [], mine: mine ? [mine] : [], theirs: theirs ? [theirs] : [] };
  const { clashes } = merge(versions, new Map());
  const { files } = merge(versions, new Map(choice && clashes.map(({ id }) => [id, choice])));
  return files ? files[0] : "clash";
}

describe("lines", () => {
  it.each([
    ["apart", "1\n2\n3\n", "a\n2\n3\n", "1\n2\nc\n", "a\n2\nc\n"],
    ["side by side", "1\n2\n", "a\n2\n", "1\nb\n", "a\nb\n"],
    ["added and removed", "1\n2\n3\n", "0\n1\n2\n3\n", "1\n2\n", "0\n1\n2\n"],
    ["changed alike", "1\n2\n3\n", "a\n2\nc\n", "a\n2\n3\n", "a\n2\nc\n"],
    ["of mixed ends", "\uFEFF1\r\n2\r3\n4", "\uFEFFa\r\n2\r3\n4", "\uFEFF1\r\n2\r3\nd", "\uFEFFa\r\n2\r3\nd"],
  ])("%s are merged", (_, base, mine, theirs, expected) => {
    expect(merged(text(base), text(mine), text(theirs))).toEqual(text(expected));
    expect(merged(text(base), text(theirs), text(mine))).toEqual(text(expected));
  });

  it.each([
    ["changed by both", "1\n2\n3\n", "1\nm\n3\n", "1\nt\n3\n", "1\nt\nm\n3\n"],
    ["added at one place", "1\n", "1\nm\n", "1\nt\n", "1\nt\nm\n"],
    ["changed and removed", "1\n2\n3\n", "1\nm\n3\n", "1\n", "1\nm\n3\n"],
    ["without a last end", "1\n2", "1\nm", "1\nt", "1\nt\nm"],
    ["added after one that lost its end", "1\n", "1\nm\n", "1", "1\n1\nm\n"],
  ])("%s need a choice", (_, base, mine, theirs, both) => {
    const choosing = (choice?: Choice) => merged(text(base), text(mine), text(theirs), choice);
    expect([undefined, "mine", "theirs", "both"].map(choosing)).toEqual([
      "clash",
      text(mine),
      text(theirs),
      text(both),
    ]);
  });

  it("are kept from both sides outside a clash, whatever is chosen", () => {
    const [base, mine, theirs] = ["1\n2\n3\n4\n5\n", "a\n2\nm\n4\n5\n", "1\n2\nt\n4\ne\n"].map((each) => text(each));
    expect(merged(base, mine, theirs, "mine")).toEqual(text("a\n2\nm\n4\ne\n"));
    expect(merged(base, mine, theirs, "theirs")).toEqual(text("a\n2\nt\n4\ne\n"));
  });

  it("are merged around a rewrite that is too long to compare", () => {
    const long = (word: string) => Array.from({ length: 1500 }, (_, n) => `${word} ${n}\n`).join("");
    const [base, mine, theirs] = [`1\n2\n${long("old")}`, `1\n2\n${long("new")}`, `a\n2\n${long("old")}`];
    expect(merged(text(base), text(mine), text(theirs))).toEqual(text(`a\n2\n${long("new")}`));
  });
});

describe("files", () => {
  it.each([
    ["that they added", undefined, undefined, binary("AA=="), binary("AA==")],
    ["that I added", undefined, binary("AA=="), undefined, binary("AA==")],
    ["that they removed", text("1"), text("1"), undefined, undefined],
    ["that I removed", text("1"), undefined, text("1"), undefined],
    ["that they made executable", text("1"), text("m"), text("1", true), text("m", true)],
    ["that I made not executable", binary("AA==", true), binary("AA=="), binary("AQ==", true), binary("AQ==")],
  ])("%s need no choice", (_, base, mine, theirs, expected) => {
    expect(merged(base, mine, theirs)).toEqual(expected);
  });

  it.each([
    ["that are binary", binary("AA=="), binary("AQ=="), binary("Ag==")],
    ["that both added", undefined, text("m"), text("t")],
    ["that are alike as text and as base64", undefined, text("AA=="), binary("AA==")],
    ["that I changed and they removed", text("1"), text("m"), undefined],
    ["that I removed and they made executable", text("1"), undefined, text("1", true)],
  ])("%s need a choice", (_, base, mine, theirs) => {
    const choosing = (choice?: Choice) => merged(base, mine, theirs, choice);
    expect([undefined, "mine", "theirs"].map(choosing)).toEqual(["clash", mine, theirs]);
  });
});
