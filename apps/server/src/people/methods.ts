import type { Role } from "@skillyard/team/api";

/** The server's OpenID Connect provider, and what its groups mean here. */
export interface SignOnOptions {
  /** As `URL` writes it. */
  issuer: string;
  clientId: string;
  /** None for a public client. */
  clientSecret?: string | undefined;
  /** Separated by spaces. */
  scope?: string | undefined;
  groupsClaim: string;
  /** The groups that give each role, where `*` is everyone. A role that has none is given by admins. */
  groups: Record<Role, readonly string[]>;
  /** For how long after their last sign-on a user's tokens work. */
  tokenDays: number;
}

/** How people log in. */
export interface Methods {
  passwordLogin: boolean;
  signOn?: SignOnOptions | undefined;
}

/** Whether a user is linked to the provider that the server uses now. */
export function signsOn({ issuer }: { issuer: string | null }, { signOn }: Methods): boolean {
  return issuer === signOn?.issuer;
}
