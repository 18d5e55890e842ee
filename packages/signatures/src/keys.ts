import { createPrivateKey, createPublicKey, type KeyObject } from "node:crypto";
import { decodeText, SkillyardError, sha256 } from "@skillyard/core";
import { type Certificate, readCertificate } from "./certificate.js";
import { hashFor, KEY_KINDS } from "./envelope.js";

/** What a person compares with the publisher's own word, before trusting a certificate or key. */
export interface KeyDescription {
  kind: "certificate" | "key";
  /** The SHA-256 of its DER, as `openssl x509 -fingerprint -sha256` writes it. */
  fingerprint: string;
  /** A certificate's own claim. */
  subject?: string;
  /** A certificate's last moment, in ISO 8601. */
  expires?: string;
}

const PEM_BLOCK = /-----BEGIN ([A-Z0-9 ]+)-----([A-Za-z0-9+/=\s]*)-----END \1-----/g;
const PRIVATE_TYPES = ["pkcs8", "sec1", "pkcs1"] as const;

/** The certificates and public keys in a file of PEM or DER, each as PEM. It refuses a private key. */
export function readPublicKeys(bytes: Uint8Array, file?: string): string[] {
  const { text } = decodeText(bytes);
  const blocks = [...text.matchAll(PEM_BLOCK)].map(([, , body = ""]) => Buffer.from(body, "base64"));
  const ders = blocks.length > 0 ? blocks : [Buffer.from(bytes)];
  if (/-----BEGIN [A-Z0-9 ]*PRIVATE KEY/.test(text) || ders.some(isPrivate)) {
    throw new SkillyardError("private-key", "This holds a private key, which only the signer should have.", {
      file,
      fix: "Give the certificate or the public key. To write that: openssl pkey -in KEY -pubout -out public.pem",
    });
  }
  return [...new Set(ders.map((der) => pemOf(der, file)))];
}

/** Describes one of the results of `readPublicKeys`. */
export function describeKey(pem: string): KeyDescription {
  const certificate = certificateIn(pem);
  const der = certificate?.x509.raw ?? publicKeyIn(pem)?.export({ type: "spki", format: "der" });
  if (!der) {
    throw new SkillyardError("key-unreadable", "A publisher's certificate or key is damaged.", {
      fix: "Remove that publisher, and add it again.",
    });
  }
  const fingerprint = sha256(der).toUpperCase().replace(/..\B/g, "$&:");
  if (!certificate) return { kind: "key", fingerprint };
  // A certificate may have no subject, and Node then gives none.
  const subject = (certificate.x509.subject ?? "").replaceAll("\n", ", ");
  return { kind: "certificate", fingerprint, subject, expires: new Date(certificate.notAfter).toISOString() };
}

/** The certificate in a PEM text, if it is one that can be read. */
export function certificateIn(pem: string): Certificate | undefined {
  return pem.startsWith("-----BEGIN CERTIFICATE") ? attempt(() => readCertificate(Buffer.from(pem))) : undefined;
}

/** The public key in a PEM text, if it is one that can be read. */
export function publicKeyIn(pem: string): KeyObject | undefined {
  return pem.startsWith("-----BEGIN PUBLIC KEY") ? attempt(() => createPublicKey(pem)) : undefined;
}

const hints = new WeakMap<KeyObject, string>();

/** Names a public key as bundles do: by the SHA-256 of its PEM text. */
export function hintOf(key: KeyObject): string {
  const hint = hints.get(key) ?? sha256(key.export({ type: "spki", format: "pem" }));
  hints.set(key, hint);
  return hint;
}

function pemOf(der: Buffer, file: string | undefined): string {
  const certificate = attempt(() => readCertificate(der));
  if (certificate) return certificate.x509.toString();
  const key = attempt(() => createPublicKey({ key: der, format: "der", type: "spki" }));
  if (key && hashFor(key)) return key.export({ type: "spki", format: "pem" }).toString();
  if (key) {
    throw new SkillyardError("unsupported-key", `Only ${KEY_KINDS} can sign a skill, and this is none.`, {
      file,
      fix: "Ask the publisher for the key or the root certificate of their skills.",
    });
  }
  throw new SkillyardError("key-unreadable", "This is not a certificate or a public key.", {
    file,
    fix: "Give an X.509 certificate or a public key, as PEM (-----BEGIN …) or DER.",
  });
}

function isPrivate(der: Buffer): boolean {
  return PRIVATE_TYPES.some((type) => attempt(() => createPrivateKey({ key: der, format: "der", type })));
}

/** Node tells what some bytes are only by failing to read them as something else. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
