import { type KeyObject, sign, verify } from "node:crypto";

/** The type of every payload: an in-toto statement. */
export const PAYLOAD_TYPE = "application/vnd.in-toto+json";

/** A payload with its signature, as DSSE has it. */
export interface Envelope {
  readonly payload: Buffer;
  readonly signature: Buffer;
}

const HASHES: Record<string, string> = { prime256v1: "sha256", secp384r1: "sha384", secp521r1: "sha512" };

/** The kinds of key that the format allows, in words. */
export const KEY_KINDS = "an ECDSA key on P-256, P-384 or P-521";

/** The hash that goes with a key, if the format allows that key. */
export function hashFor(key: KeyObject): string | undefined {
  return HASHES[key.asymmetricKeyDetails?.namedCurve ?? ""];
}

/** Signs a payload with a key that the format allows. */
export function seal(payload: Buffer, key: KeyObject): Envelope {
  return { payload, signature: sign(hashFor(key), signedBytes(payload), key) };
}

/** Whether this key signed the payload. */
export function isSealedBy({ payload, signature }: Envelope, key: KeyObject): boolean {
  const hash = hashFor(key);
  return hash !== undefined && verify(hash, signedBytes(payload), key, signature);
}

/** DSSE's pre-authentication encoding. */
function signedBytes(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}
