import { type Grant, SkillyardError } from "@skillyard/core";
import type { Scheme } from "./access.js";
import { invalid, textOf } from "./document.js";
import { percentEncode } from "./styles.js";
import { howToSet, type Variables } from "./variables.js";

interface Slot {
  place: "header" | "query" | "cookie";
  name: string;
  prefix?: string | undefined;
}

/** A secret, and where in a request it goes. */
export interface Credential extends Slot {
  value: string;
  /** The forms in which the secret could turn up in other text. */
  spellings: string[];
}

function slotOf({ fields, prefix }: Scheme): Slot | undefined {
  const kind = String(fields.type === "http" ? fields.scheme : fields.type).toLowerCase();
  if (kind === "basic") return { place: "header", name: "authorization", prefix: "Basic" };
  if (["bearer", "oauth2", "openidconnect"].includes(kind))
    return { place: "header", name: "authorization", prefix: "Bearer" };
  const { in: place } = fields;
  const name = textOf(fields.name);
  return kind === "apikey" && name && (place === "header" || place === "query" || place === "cookie")
    ? { place, name, prefix }
    : undefined;
}

/** The credentials of the first alternative that `env` can satisfy. Optional ones are sent when they are set. */
export function credentialsFor(security: Scheme[][], variables: Variables, env: Grant["env"]): Credential[] {
  const alternatives = security.filter((schemes) => schemes.length > 0 && schemes.every(slotOf));
  const own = alternatives.map((schemes) => needsOf(schemes, variables));
  // SKILL.md's secret can stand in where just one scheme lacks a variable, and is more likely a token than a password.
  const declared = own
    .flatMap((needs) => {
      const open = needs.filter(({ variable, isNamed }) => !isNamed && !env[variable]?.trim());
      const { declaredSecret: variable } = variables;
      return variable && open.length === 1
        ? [needs.map((need) => (open.includes(need) ? { ...need, variable } : need))]
        : [];
    })
    .sort((a, b) => Number(a[0]?.slot.prefix === "Basic") - Number(b[0]?.slot.prefix === "Basic"));
  const met = [...own, ...declared].find((needs) => needs.every(({ variable }) => env[variable]?.trim()));
  if (met) return met.map(({ slot, variable }) => credentialOf(slot, variable, env[variable]?.trim() ?? ""));
  if (security.length === 0 || security.some((schemes) => schemes.length === 0)) return [];
  if (own.length === 0) {
    const names = security
      .flat()
      .map(({ id }) => id)
      .join(", ");
    throw invalid(
      `The operation's security (${names}) is undefined or not supported.`,
      "Define it as an API key, bearer, basic, oauth2 or openIdConnect scheme.",
    );
  }
  const options = (declared.length > 0 ? declared : own).map((needs) =>
    needs
      .map(({ variable }) => variable)
      .filter((name) => !env[name]?.trim())
      .join(" and "),
  );
  const names = [...new Set(options)].join(", or ");
  throw new SkillyardError("missing-env", `The operation needs a credential in ${names}.`, { fix: howToSet(names) });
}

/** Every variable that `credentialsFor` might read, with where it would go. */
export function sourcesOf(security: Scheme[][], variables: Variables): { slot: Slot; variable: string }[] {
  const { declaredSecret } = variables;
  return needsOf(security.flat(), variables).flatMap((need) =>
    declaredSecret && !need.isNamed ? [need, { ...need, variable: declaredSecret }] : [need],
  );
}

function needsOf(schemes: Scheme[], variables: Variables): { slot: Slot; variable: string; isNamed: boolean }[] {
  return schemes.flatMap((scheme) => {
    const slot = slotOf(scheme);
    return slot
      ? [{ slot, variable: variables.ofScheme(scheme.id, scheme.fields), isNamed: "x-env" in scheme.fields }]
      : [];
  });
}

function credentialOf(slot: Slot, variable: string, secret: string): Credential {
  const token =
    slot.prefix === "Basic"
      ? Buffer.from(secret.includes(":") ? secret : `${secret}:`).toString("base64")
      : slot.prefix && secret.toLowerCase().startsWith(`${slot.prefix.toLowerCase()} `)
        ? secret.slice(slot.prefix.length).trimStart()
        : secret;
  if (slot.place !== "query" && (/[^ -~]/.test(token) || (slot.place === "cookie" && token.includes(";")))) {
    throw new SkillyardError("invalid-env", `${variable} holds a character that a ${slot.place} cannot carry.`, {
      fix: `Set ${variable} to the credential alone, on one line.`,
    });
  }
  return {
    ...slot,
    value: slot.prefix ? `${slot.prefix} ${token}` : token,
    spellings: [secret, token, percentEncode(token)],
  };
}

/** Replaces the secrets in a text. */
export function redact(text: string, credentials: readonly Credential[]): string {
  return credentials
    .flatMap(({ spellings }) => spellings)
    .reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text);
}
