import type { KeyObject } from "node:crypto";
import type { Publisher } from "@skillyard/core";
import type { Bundle } from "./bundle.js";
import type { Certificate } from "./certificate.js";
import { type Chain, chainFault, chainsFrom, endingAt, hasForgedLink, issuingFault } from "./chain.js";
import { hashFor, isSealedBy, KEY_KINDS } from "./envelope.js";
import { Fault } from "./fault.js";
import { certificateIn, hintOf, publicKeyIn } from "./keys.js";

/** Who signed a bundle. */
export interface Signer {
  /** Absent if no trusted publisher did. */
  publisher?: Publisher;
  /** The keys that vouch for it, from the signer's up to the trusted one or the highest. */
  keys: string[];
}

/** A publisher's certificates and keys, parsed. */
export interface Trusted {
  publisher: Publisher;
  certificates: Certificate[];
  keys: KeyObject[];
}

const NOT_SEALED = "the signer's key did not sign this list of files";
const parsed = new WeakMap<Publisher, Trusted>();

/** Parses a publisher's certificates and keys, once. One that cannot be read vouches for nothing. */
export function trustedOf(publisher: Publisher): Trusted {
  const trusted = parsed.get(publisher) ?? {
    publisher,
    certificates: publisher.keys.flatMap((pem) => certificateIn(pem) ?? []),
    keys: publisher.keys.flatMap((pem) => publicKeyIn(pem) ?? []),
  };
  parsed.set(publisher, trusted);
  return trusted;
}

/** Finds who signed a bundle, or throws a `Fault` if its signature or chain does not hold. */
export function signerOf(bundle: Bundle, trusted: readonly Trusted[], now: number): Signer {
  const [own, ...others] = bundle.certificates;
  const claimed = own ? hintOf(own.key) : bundle.hint;
  const named = trusted
    .flatMap(({ publisher, keys }) => keys.map((key) => ({ publisher, key })))
    .filter(({ key }) => claimed === undefined || hintOf(key) === claimed);
  const match = named.find(({ key }) => isSealedBy(bundle, key));
  if (match) return { publisher: match.publisher, keys: [`key:${hintOf(match.key)}`] };
  if (claimed === undefined) return { keys: [] };
  if (named.length > 0) throw new Fault(NOT_SEALED);
  if (!own) return { keys: [`key:${claimed}`] };

  if (!hashFor(own.key)) throw new Fault(`the signer's key is not ${KEY_KINDS}`);
  if (!isSealedBy(bundle, own.key)) throw new Fault(NOT_SEALED);
  const chains = chainsFrom(own, others);
  const vouched = vouchedChains(chains, trusted).map((each) => ({ ...each, fault: chainFault(each.chain, now) }));
  const best = vouched.find(({ fault }) => fault === undefined) ?? vouched[0];
  if (best?.fault) throw new Fault(best.fault);
  if (best) return { publisher: best.publisher, keys: keysOf(best.chain) };
  if (hasForgedLink(bundle.certificates)) throw new Fault("a certificate is not signed by the issuer that it names");
  return { keys: keysOf(chains.findLast((chain) => !issuingFault(chain)) ?? []) };
}

function vouchedChains(chains: Chain[], trusted: readonly Trusted[]): { publisher: Publisher; chain: Chain }[] {
  return trusted
    .flatMap(({ publisher, certificates }) =>
      certificates.flatMap((certificate) =>
        chains.flatMap((start) => {
          const chain = endingAt(start, certificate);
          return chain ? [{ publisher, chain }] : [];
        }),
      ),
    )
    .sort((a, b) => a.chain.length - b.chain.length);
}

/** These are proven and a bare key may only be claimed, so one must never pass for the other. */
function keysOf(chain: Chain): string[] {
  return chain.map(({ key }) => `certificate:${hintOf(key)}`);
}
