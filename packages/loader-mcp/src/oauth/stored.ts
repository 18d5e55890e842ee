import type { AuthorizationServerMetadata } from "@modelcontextprotocol/client";
import { type Credentials, isRecord } from "@skillyard/core";
import * as z from "zod";

/** What can stand in a header. */
export const TOKEN = /^[!-~]+$/;

const Login = z.object({
  /** The one authorization server that the tokens and the client's secret may be sent to. */
  issuer: z.string(),
  metadata: z.custom<AuthorizationServerMetadata>((value) => isRecord(value)).optional(),
  resource: z.string().optional(),
  client: z.object({
    client_id: z.string(),
    client_secret: z.string().optional(),
    token_endpoint_auth_method: z.string().optional(),
  }),
  scope: z.string().optional(),
  accessToken: z.string().regex(TOKEN).optional(),
  refreshToken: z.string().optional(),
});

const Challenge = z.object({ scope: z.string().optional(), metadataUrl: z.url().optional() });

/** A person's login to one server. It has no tokens once they have been refused. */
export type Login = z.infer<typeof Login>;

/** What a server has asked for since the last login. It is kept, since another process will do the login. */
export type Challenge = z.infer<typeof Challenge>;

/** One value among a skill's credentials. */
export interface Slot<Value> {
  get(): Value | undefined;
  set(value: Value | undefined): Promise<void>;
}

/** What is kept for the server at exactly this address. */
export function storedFor(credentials: Credentials, url: URL): { login: Slot<Login>; challenge: Slot<Challenge> } {
  const slot = <Value>(kind: string, schema: z.ZodType<Value>): Slot<Value> => ({
    get: () => schema.safeParse(credentials.get(`${kind} ${url.href}`)).data,
    set: (value) => credentials.set(`${kind} ${url.href}`, value),
  });
  return { login: slot("login", Login), challenge: slot("challenge", Challenge) };
}

/** Every login among a skill's credentials, with its server. */
export function loginsIn(kept: ReadonlyMap<string, unknown>): { url: URL; login: Login }[] {
  return [...kept].flatMap(([key, value]) => {
    const [kind, address = ""] = key.split(" ");
    const login = kind === "login" && URL.canParse(address) ? Login.safeParse(value).data : undefined;
    return login ? [{ url: new URL(address), login }] : [];
  });
}
