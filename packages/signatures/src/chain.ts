import { type Certificate, isIssuedBy } from "./certificate.js";

/** Certificates from the signer's upward, each issued by the next. */
export type Chain = readonly Certificate[];

/** Every chain that starts at a signer's certificate and goes through `others`, shortest first. */
export function chainsFrom(signer: Certificate, others: readonly Certificate[]): Chain[] {
  const chains: Chain[] = [[signer]];
  for (const chain of chains) {
    const top = chain.at(-1) ?? signer;
    const unused = others.filter((other) => !chain.some((each) => isSame(each, other)));
    for (const issuer of unused) if (isIssuedBy(top, issuer)) chains.push([...chain, issuer]);
  }
  return chains;
}

/** A chain as it ends at a trusted certificate, if that is its top or the issuer of its top. */
export function endingAt(chain: Chain, trusted: Certificate): Chain | undefined {
  const top = chain.at(-1);
  if (top && isSame(top, trusted)) return chain;
  return top && isIssuedBy(top, trusted) ? [...chain, trusted] : undefined;
}

/** Whether a certificate names an issuer among the others, and none of them has signed it. */
export function hasForgedLink(certificates: readonly Certificate[]): boolean {
  return certificates.some((certificate) => {
    const { issuer, subject } = certificate.x509;
    const named = issuer === subject ? [] : certificates.filter(({ x509 }) => x509.subject === issuer);
    return named.length > 0 && !named.some((each) => isIssuedBy(certificate, each));
  });
}

/** Why the authorities of a chain could not issue what they did, if so. */
export function issuingFault(chain: Chain): string | undefined {
  for (const [below, { isAuthority, usage, pathLength }] of chain.slice(1).entries()) {
    if (!isAuthority || usage?.certifies === false) return "a certificate was issued by one that may not issue any";
    if (below > pathLength) return "its chain is longer than one of its authorities allows";
  }
  return chain.slice(0, -1).some(({ isWeak }) => isWeak) ? "a certificate is signed with SHA-1 or MD5" : undefined;
}

/** Why a chain does not vouch for a skill at the time `now`, if so. */
export function chainFault(chain: Chain, now: number): string | undefined {
  return issuingFault(chain) ?? usageFault(chain) ?? dateFault(chain, now);
}

function usageFault(chain: Chain): string | undefined {
  const [signer] = chain;
  if (!(signer?.usage?.signs ?? signer?.isForCode)) return "the signer's certificate is not for signing";
  if (chain.some(({ isForCode }) => isForCode === false))
    return "a certificate is for other purposes than signing code";
  if (chain.some(({ hasUnknownCondition }) => hasUnknownCondition))
    return "a certificate has a critical extension that Skillyard does not check";
  return undefined;
}

/** A bundle has no timestamp, so nothing shows that it was signed while its certificates were valid. */
function dateFault(chain: Chain, now: number): string | undefined {
  for (const [index, { notBefore, notAfter }] of chain.entries()) {
    const whose = index === 0 ? "the signer's certificate" : "an authority's certificate";
    if (now < notBefore) return `${whose} is not valid until ${dayOf(notBefore)}`;
    if (now > notAfter) return `${whose} expired on ${dayOf(notAfter)}`;
  }
  return undefined;
}

function isSame(a: Certificate, b: Certificate): boolean {
  return a === b || a.x509.raw.equals(b.x509.raw);
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
