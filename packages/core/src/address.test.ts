import { expect, test } from "vitest";
import { reportError, SkillyardError } from "./index.js";
import { maskAddresses, splitAddress } from "./internal.js";

test.each([
  ["https://ana:SECRET@example.com/a", "https://example.com/a"],
  ["HTTPS://SECRET@example.com", "HTTPS://example.com"],
  ["git+https://SECRET:x-oauth-basic@example.com/r.git#main", "git+https://example.com/r.git#main"],
  ["https://ana:a@b#c?SECRET@example.com/a", "https://example.com/a"],
  ["https://ana:SECRET@[::1]:8080/a", "https://[::1]:8080/a"],
  ["ssh://git:SECRET@example.com/r", "ssh://git@example.com/r"],
  ["https://example.com/a.tgz?sha=v1&private_token=SECRET", "https://example.com/a.tgz?sha=v1&private_token=***"],
  ["https://example.com/a?X-Amz-Signature=SECRET&sig=SECRET", "https://example.com/a?X-Amz-Signature=***&sig=***"],
  ["https://example.com:8080?k=SECRET@b", "https://example.com:8080?k=***"],
  ["https://example.com?k=a:SECRET@b", "https://example.com?k=***"],
  ["https://example.com/a?SECRET", "https://example.com/a?***"],
  ["https://example.com/a?SECRET==", "https://example.com/a?***"],
  ["https://example.com/a?ref=main;token=SECRET", "https://example.com/a?ref=***"],
  ["https://example.com/a?file=x%3Ftoken%3DSECRET", "https://example.com/a?file=***"],
  ["s3://bucket/a?token=SECRET", "s3://bucket/a?token=***"],
])("%s is shown as %s", (address, shown) => {
  expect(splitAddress(address)).toMatchObject({
    shown,
    bare: expect.not.stringMatching(/SECRET|\*/),
    secrets: expect.arrayContaining([expect.stringContaining("SECRET")]),
    isMasked: false,
  });
  expect(splitAddress(shown)).toMatchObject({ shown, secrets: [], isMasked: shown.includes("***") });
});

test.each([
  "https://example.com/a.zip?ref=feature/x&raw=true&dl",
  "https://hub.example.com/@ana/tea",
  "ssh://git@example.com/r.git",
  "git@example.com:r.git",
  "acme://tea@1.2",
  "file:///srv/a?b",
  "./what?now",
])("%s has no credential", (address) => {
  expect(splitAddress(address)).toEqual({ shown: address, bare: address, secrets: [], isMasked: false });
});

test("addresses are masked within text, and in every reported error", () => {
  const text = `See 'https://a:SECRET@example.com/r?t=SECRET': or (http://example.com/#access_token=SECRET).`;
  const masked = "See 'https://example.com/r?t=***': or (http://example.com/).";
  expect(maskAddresses(text)).toBe(masked);
  expect(reportError(new SkillyardError("bad", text)).message).toBe(masked);
  expect(reportError(new TypeError(text)).message).toBe(masked);
});

test("an address that was taken for a path is masked too", () => {
  const error = new SkillyardError("unreadable-folder", "No.", {
    file: "/app/https:/ana:SECRET@example.com/a?t=SECRET",
  });
  expect(reportError(error).message).toBe("/app/https://example.com/a?t=***: No.");
});
