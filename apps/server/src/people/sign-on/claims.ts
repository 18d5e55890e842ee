import { isRecord } from "@skillyard/core";
import { ROLES, type Role } from "@skillyard/team/api";
import type { SignOnOptions } from "../methods.js";

/** What the provider says of a person. */
export type Claims = Readonly<Record<string, unknown>>;

/** Leaves room for a number after it. */
const NAME_LENGTH = 56;

/** The groups in a claim, which is one text or a list. A dotted name that is no claim's own is a path. */
export function groupsIn(claims: Claims, name: string): string[] | undefined {
  const value =
    claims[name] ?? name.split(".").reduce<unknown>((at, key) => (isRecord(at) ? at[key] : undefined), claims);
  if (value === undefined || value === null) return undefined;
  return [value].flat().filter((group) => typeof group === "string");
}

/** The roles that groups decide, besides being let in. */
export function managedRoles({ groups }: SignOnOptions): Role[] {
  return ROLES.filter((role) => role !== "member" && groups[role].length > 0);
}

/** The roles that someone's groups give. With none, they may not enter. */
export function rolesFor({ groups }: SignOnOptions, theirs: readonly string[]): Role[] {
  return ROLES.filter((role) => groups[role].some((group) => group === "*" || theirs.includes(group)));
}

/**
 * A name for a new account. People can often choose these claims, so it is only ever a label, and of an address it
 * leaves out the domain, which would look like proof.
 */
export function nameIn({ preferred_username, email, name }: Claims): string {
  const names = [preferred_username, email, name].map((claim) =>
    (typeof claim === "string" ? claim : "")
      .slice(0, 256)
      .normalize("NFKD")
      .replace(/\p{M}|@.*/gsu, "")
      .replace(/[^\w.+]+/g, "-")
      .replace(/^[^A-Za-z0-9]+/, "")
      .slice(0, NAME_LENGTH)
      .replace(/-$/, ""),
  );
  return names.find(Boolean) ?? "user";
}
