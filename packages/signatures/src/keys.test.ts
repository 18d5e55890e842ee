import { generateKeyPairSync, X509Certificate } from "node:crypto";
import { expect, test } from "vitest";
import { identity, privatePem, publicPem } from "../../../test/certificates.js";
import { describeKey, readPublicKeys } from "./keys.js";

const root = identity("Root", { authority: true });
const x509 = new X509Certificate(root.pem);

test.for<[string, Buffer, string[]]>([
  ["DER", x509.raw, [root.pem]],
  ["a key as DER", root.publicKey.export({ type: "spki", format: "der" }), [publicPem(root)]],
  ["CRLF and a byte order mark", Buffer.from(`\uFEFF${root.pem.replaceAll("\n", "\r\n")}`), [root.pem]],
  ["UTF-16", Buffer.from(`\uFEFF${root.pem}`, "utf16le"), [root.pem]],
  ["one line among other text", Buffer.from(`Subject: Root\n  ${root.pem.replaceAll("\n", " ")} Bye`), [root.pem]],
  ["several, one of them twice", Buffer.from(root.pem + publicPem(root) + root.pem), [root.pem, publicPem(root)]],
])("reads %s", ([, bytes, expected]) => {
  expect(readPublicKeys(bytes)).toEqual(expected);
});

test.for<[string, string | Buffer]>([
  ["private-key", privatePem(root)],
  ["private-key", root.pem + root.key.export({ type: "sec1", format: "pem" })],
  ["private-key", root.key.export({ type: "pkcs8", format: "der" })],
  ["private-key", root.key.export({ type: "pkcs8", format: "pem", cipher: "aes-128-cbc", passphrase: "x" })],
  ["unsupported-key", generateKeyPairSync("ed25519").publicKey.export({ type: "spki", format: "pem" })],
  ["key-unreadable", ""],
  ["key-unreadable", "<html>Not found</html>"],
  ["key-unreadable", root.pem.slice(0, 200)],
])("refuses with %s", ([code, content]) => {
  expect(() => readPublicKeys(Buffer.from(content))).toThrow(expect.objectContaining({ code }));
});

test("a certificate is described by its subject and the fingerprint that OpenSSL gives", () => {
  const expires = "2090-01-01T00:00:00.000Z";
  expect(describeKey(root.pem)).toEqual({
    kind: "certificate",
    subject: "CN=Root",
    fingerprint: x509.fingerprint256,
    expires,
  });
});
