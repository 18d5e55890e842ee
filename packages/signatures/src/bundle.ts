import { formatBytes } from "@skillyard/core";
import { SIGNATURE_FILE } from "@skillyard/core/internal";
import { type Certificate, readCertificate } from "./certificate.js";
import { type Envelope, PAYLOAD_TYPE } from "./envelope.js";
import { Fault, orFault } from "./fault.js";
import { bytesAt, listAt, parseJson, textAt, valueAt } from "./json.js";

/** What a signature file holds. Only the envelope's payload is signed. */
export interface Bundle extends Envelope {
  /** The signer's first. There are none when a bare key signed. */
  readonly certificates: readonly Certificate[];
  /** The fingerprint that it claims for that key. */
  readonly hint: string | undefined;
}

const MEDIA_TYPE = "application/vnd.dev.sigstore.bundle.v0.3+json";
const MOST_BYTES = 4 * 1024 * 1024;
/** Every order of them may be tried as a chain. */
const MOST_CERTIFICATES = 6;
const MOST_CERTIFICATE_BYTES = 16 * 1024;

/** Reads a Sigstore bundle, or throws a `Fault`. */
export function readBundle(bytes: Uint8Array): Bundle {
  if (bytes.length > MOST_BYTES)
    throw new Fault(`${SIGNATURE_FILE} is larger than ${formatBytes(MOST_BYTES)}, the limit`);
  const document = parseJson(bytes, SIGNATURE_FILE);
  if (valueAt(document, "mediaType") !== MEDIA_TYPE || valueAt(document, "dsseEnvelope.payloadType") !== PAYLOAD_TYPE)
    throw new Fault(`${SIGNATURE_FILE} is not a model-signing bundle`);

  const material = valueAt(document, "verificationMaterial");
  const isBareKey = valueAt(material, "publicKey") !== undefined;
  const hint = isBareKey && valueAt(material, "publicKey.hint") ? textAt(material, "publicKey.hint") : undefined;
  if (hint !== undefined && !/^[0-9a-f]{64}$/.test(hint)) throw new Fault("the hint at its key is not a fingerprint");
  return {
    payload: bytesAt(document, "dsseEnvelope.payload"),
    signature: bytesAt(listAt(document, "dsseEnvelope.signatures", 1)[0], "sig"),
    certificates: isBareKey ? [] : certificatesIn(material),
    hint,
  };
}

/** The text of a signature file. */
export function writeBundle({ payload, signature, certificates, hint }: Bundle): string {
  const chain = certificates.map(({ x509 }) => ({ rawBytes: x509.raw.toString("base64") }));
  const signer = chain.length > 0 ? { x509CertificateChain: { certificates: chain } } : { publicKey: { hint } };
  return `${JSON.stringify({
    mediaType: MEDIA_TYPE,
    verificationMaterial: { ...signer, tlogEntries: [] },
    dsseEnvelope: {
      payload: payload.toString("base64"),
      payloadType: PAYLOAD_TYPE,
      signatures: [{ sig: signature.toString("base64"), keyid: "" }],
    },
  })}\n`;
}

function certificatesIn(material: unknown): Certificate[] {
  // Sigstore's keyless bundles have the signer's certificate alone.
  const single = valueAt(material, "certificate");
  return (single ? [single] : listAt(material, "x509CertificateChain.certificates", MOST_CERTIFICATES)).map((each) => {
    const der = bytesAt(each, "rawBytes");
    if (der.length > MOST_CERTIFICATE_BYTES)
      throw new Fault(`a certificate is larger than ${formatBytes(MOST_CERTIFICATE_BYTES)}, the limit`);
    return orFault("a certificate cannot be read", () => readCertificate(der));
  });
}
