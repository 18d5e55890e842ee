import { generateKeyPairSync, type KeyObject, randomBytes, sign, X509Certificate } from "node:crypto";

/** A key pair with its certificate. */
export interface Identity {
  name: string;
  key: KeyObject;
  publicKey: KeyObject;
  /** The certificate, as PEM. */
  pem: string;
}

/** What a certificate says. By default, that its key signs, from 2020 to 2090. */
export interface Terms {
  issuer?: Pick<Identity, "name" | "key">;
  authority?: boolean;
  pathLength?: number;
  /** The first byte of the key usage; `null` states none. */
  usage?: number | null;
  /** An extended key usage, as the hex of its identifier. */
  purpose?: string;
  /** One more critical extension, likewise. */
  critical?: string;
  from?: string;
  to?: string;
  curve?: string;
  hash?: "sha256" | "sha1";
}

export const CODE_SIGNING = "2b06010505070303";
export const SERVER_AUTH = "2b06010505070301";
const ALGORITHMS = { sha256: "2a8648ce3d040302", sha1: "2a8648ce3d0401" };

function der(tag: number, ...parts: (Buffer | number[])[]): Buffer {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const { length } = body;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([tag, ...size]), body]);
}

const sequence = (...parts: Buffer[]): Buffer => der(0x30, ...parts);
const identifier = (hex: string): Buffer => der(0x06, Buffer.from(hex, "hex"));
const TRUE = der(0x01, [0xff]);
const extension = (id: string, value: Buffer): Buffer => sequence(identifier(id), TRUE, der(0x04, value));
const nameOf = (name: string): Buffer =>
  sequence(der(0x31, sequence(identifier("550403"), der(0x0c, Buffer.from(name)))));

function timeOf(iso: string): Buffer {
  const text = new Date(iso).toISOString().replace(/[-:T]|\.\d+/g, "");
  return text < "2050" ? der(0x17, Buffer.from(text.slice(2))) : der(0x18, Buffer.from(text));
}

/** Makes a key and a real X.509 certificate for it, which is self-signed unless it has an issuer. */
export function identity(name: string, terms: Terms = {}): Identity {
  const { authority = false, pathLength, usage = authority ? 0x04 : 0x80, purpose, critical, hash = "sha256" } = terms;
  const { privateKey: key, publicKey } = generateKeyPairSync("ec", { namedCurve: terms.curve ?? "P-256" });
  const { issuer = { name, key }, from = "2020-01-01", to = "2090-01-01" } = terms;
  const constraints = [...(authority ? [TRUE] : []), ...(pathLength === undefined ? [] : [der(0x02, [pathLength])])];
  const extensions = [
    extension("551d13", sequence(...constraints)),
    ...(usage === null ? [] : [extension("551d0f", der(0x03, [Math.log2(usage & -usage), usage]))]),
    ...(purpose ? [extension("551d25", sequence(identifier(purpose)))] : []),
    ...(critical ? [extension(critical, sequence())] : []),
  ];
  const algorithm = sequence(identifier(ALGORITHMS[hash]));
  const signed = sequence(
    der(0xa0, der(0x02, [2])),
    der(0x02, [1], randomBytes(8)),
    algorithm,
    nameOf(issuer.name),
    sequence(timeOf(from), timeOf(to)),
    nameOf(name),
    publicKey.export({ type: "spki", format: "der" }),
    der(0xa3, sequence(...extensions)),
  );
  const pem = new X509Certificate(
    sequence(signed, algorithm, der(0x03, [0], sign(hash, signed, issuer.key))),
  ).toString();
  return { name, key, publicKey, pem };
}

/** An identity's public key, as PEM. */
export function publicPem({ publicKey }: Identity): string {
  return publicKey.export({ type: "spki", format: "pem" }).toString();
}

/** An identity's private key, as PEM. */
export function privatePem({ key }: Identity): string {
  return key.export({ type: "pkcs8", format: "pem" }).toString();
}
