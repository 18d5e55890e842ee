import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { execa } from "execa";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { expect, test } from "vitest";
import { publicPackages } from "../../scripts/release/packages.mjs";
import { releaseDir, tarballOf } from "../../scripts/release/tarballs.mjs";

test.for(publicPackages())("the tarball of $id passes publint, and has a README and the licence", async (each) => {
  const path = join(releaseDir, tarballOf(each));
  const { messages, pkg } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(path)).buffer },
    level: "warning",
  });
  const faults = [];
  for (const message of messages) {
    // publint guesses a file's format with patterns, which a string in a minified chunk can mislead. V8 throws on real ESM.
    if (message.code === "FILE_INVALID_FORMAT" && message.args.expectFormat === "CJS" && message.args.actualFilePath) {
      compileFunction((await execa("tar", ["-xzOf", path, `package${message.args.actualFilePath}`])).stdout);
    } else faults.push(formatMessage(message, pkg));
  }
  expect(faults).toEqual([]);
  const { stdout: files } = await execa("tar", ["-tzf", path], { lines: true });
  expect(files).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
});
