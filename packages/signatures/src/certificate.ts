import { type KeyObject, X509Certificate } from "node:crypto";
import { type Der, membersOf, readDer } from "./der.js";

/** A certificate, with the parts of RFC 5280 that `X509Certificate` does not show. */
export interface Certificate {
  readonly x509: X509Certificate;
  readonly key: KeyObject;
  readonly notBefore: number;
  readonly notAfter: number;
  readonly isAuthority: boolean;
  /** How many authorities may stand between it and a signer. */
  readonly pathLength: number;
  /** Absent if it states no key usage. */
  readonly usage: { readonly signs: boolean; readonly certifies: boolean } | undefined;
  /** Whether signing code is among its purposes. Absent if it states none. */
  readonly isForCode: boolean | undefined;
  /** Whether it sets a condition that is not checked here. */
  readonly hasUnknownCondition: boolean;
  /** Whether its issuer used a hash for which collisions can be made. */
  readonly isWeak: boolean;
}

const [BOOLEAN, INTEGER, EXTENSIONS] = [0x01, 0x02, 0xa3];
const [DIGITAL_SIGNATURE, KEY_CERT_SIGN] = [0x80, 0x04];

// Object identifiers, as the hex of their DER.
const KEY_USAGE = "551d0f";
const ALTERNATIVE_NAME = "551d11";
const BASIC_CONSTRAINTS = "551d13";
const POLICIES = "551d20";
const PURPOSES = "551d25";
const UNDERSTOOD = [KEY_USAGE, ALTERNATIVE_NAME, BASIC_CONSTRAINTS, POLICIES, PURPOSES];
/** Code signing, and any purpose. */
const FOR_CODE = ["2b06010505070303", "551d2500"];
/** MD5 with RSA, and SHA-1 with RSA, ECDSA and DSA. */
const WEAK = ["2a864886f70d010104", "2a864886f70d010105", "2a8648ce3d0401", "2a8648ce380403"];

const MOST_REMEMBERED = 64;
const remembered = new Map<string, Certificate>();
const issuers = new WeakMap<Certificate, WeakMap<Certificate, boolean>>();

/** Parses PEM or DER, and throws if it cannot. A publisher's skills share one chain, so recent ones are remembered. */
export function readCertificate(bytes: Buffer): Certificate {
  const id = bytes.toString("latin1");
  const certificate = remembered.get(id) ?? parse(new X509Certificate(bytes));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(id, certificate);
  return certificate;
}

/** Whether a certificate names this issuer, and bears its signature. */
export function isIssuedBy(certificate: Certificate, issuer: Certificate): boolean {
  if (certificate.x509.issuer !== issuer.x509.subject) return false;
  const known = issuers.get(certificate) ?? new WeakMap<Certificate, boolean>();
  const isIssued = known.get(issuer) ?? certificate.x509.verify(issuer.key);
  issuers.set(certificate, known.set(issuer, isIssued));
  return isIssued;
}

function parse(x509: X509Certificate): Certificate {
  const [signed, algorithm] = membersOf(readDer(x509.raw)[0]);
  const [list] = membersOf(membersOf(signed).find(({ tag }) => tag === EXTENSIONS));
  const extensions = membersOf(list)
    .map(membersOf)
    .map((parts) => ({ id: hexOf(parts[0]), isCritical: isTrue(parts[1]), value: parts.at(-1) }));
  if (new Set(extensions.map(({ id }) => id)).size < extensions.length) throw new Error("An extension is repeated.");
  const extension = (wanted: string): Der | undefined =>
    membersOf(extensions.find(({ id }) => id === wanted)?.value)[0];

  const constraints = membersOf(extension(BASIC_CONSTRAINTS));
  const length = constraints.find(({ tag }) => tag === INTEGER)?.body;
  const usage = extension(KEY_USAGE);
  // A bit string starts with the count of its unused bits.
  const bits = usage?.body[1] ?? 0;
  const purposes = extension(PURPOSES);
  return {
    x509,
    key: x509.publicKey,
    notBefore: timeOf(x509.validFrom),
    notAfter: timeOf(x509.validTo),
    isAuthority: isTrue(constraints[0]),
    pathLength: length ? length.readIntBE(0, length.length) : Number.POSITIVE_INFINITY,
    usage: usage && { signs: (bits & DIGITAL_SIGNATURE) !== 0, certifies: (bits & KEY_CERT_SIGN) !== 0 },
    isForCode: purposes && membersOf(purposes).some((purpose) => FOR_CODE.includes(hexOf(purpose))),
    hasUnknownCondition: extensions.some(({ id, isCritical }) => isCritical && !UNDERSTOOD.includes(id)),
    isWeak: WEAK.includes(hexOf(membersOf(algorithm)[0])),
  };
}

function hexOf(value: Der | undefined): string {
  return value?.body.toString("hex") ?? "";
}

function isTrue(value: Der | undefined): boolean {
  return value?.tag === BOOLEAN && value.body.some((byte) => byte !== 0);
}

function timeOf(text: string): number {
  const time = Date.parse(text);
  if (Number.isNaN(time)) throw new Error("A date cannot be read.");
  return time;
}
