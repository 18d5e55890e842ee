import { expect, test } from "vitest";
import { parseSkill } from "./index.js";

const parse = (paths) =>
  parseSkill(`---\nname: tea\ndescription: Brew\npaths: ${paths}\n---\nBoil.\n`, { folder: "tea" });

test.for([
  ['\n  - "**/*.go"\n  - go.mod', ["**/*.go", "go.mod"]],
  ["src/*.{ts,tsx}, Makefile", ["src/*.ts", "src/*.tsx", "Makefile"]],
  ['"{a,b{c,d}}/$&"', ["a/$&", "bc/$&", "bd/$&"]],
  ["**/*.go", ["**/*.go"]],
  ["\n  - **/*.go\n  - *.mod", ["**/*.go", "*.mod"]],
  ["[]", undefined],
])("paths: %s", ([written, paths]) => {
  expect(parse(written).manifest.paths).toEqual(paths);
});

test.for(["{ a: b }", "[a, [b]]", `"${"{a,b}".repeat(40)}"`, "a".repeat(300)])(
  "paths that cannot be read, or are too many, limit nothing: %#",
  (written) => {
    const { manifest, diagnostics } = parse(written);
    expect(manifest.paths).toBeUndefined();
    expect(diagnostics).toMatchObject([{ code: "invalid-field", line: 4 }]);
  },
);
