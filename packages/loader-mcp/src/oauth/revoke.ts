import { buildDiscoveryUrls, selectClientAuthMethod } from "@modelcontextprotocol/client";
import { messageOf, type Revocation } from "@skillyard/core";
import { destinationOf } from "@skillyard/core/internal";
import * as z from "zod";
import { type Failures, failuresOf } from "../failures.js";
import { type Reach, reachFrom } from "./reach.js";
import { type Login, loginsIn } from "./stored.js";

const Offer = z.object({
  revocation_endpoint: z.url().optional(),
  revocation_endpoint_auth_methods_supported: z.array(z.string()).optional(),
  token_endpoint_auth_methods_supported: z.array(z.string()).optional(),
});
type Offer = z.infer<typeof Offer>;

/** Asks each issuer to end the tokens among a skill's credentials, by RFC 7009. It needs nothing of the skill. */
export function revokeLogins(kept: ReadonlyMap<string, unknown>): Promise<Revocation[]> {
  const live = loginsIn(kept).filter(({ login }) => login.accessToken ?? login.refreshToken);
  return Promise.all(
    live.map(async ({ url, login }) => {
      const failures = failuresOf("The server", {});
      failures.conceal(login.accessToken, login.refreshToken, login.client.client_secret);
      const problem = await revoke(url, login, failures).catch(messageOf);
      // The rest of the address may hold a key.
      return { server: url.origin, revoked: problem === undefined, ...(problem && { problem }) };
    }),
  );
}

/** Says why not, if the tokens still work. */
async function revoke(server: URL, login: Login, failures: Failures): Promise<string | undefined> {
  const { issuer, metadata, accessToken, refreshToken } = login;
  // The skill and its approval may be gone, so this goes only to the hosts that the login was allowed.
  const hosts = [issuer, metadata?.token_endpoint ?? issuer].map((address) => destinationOf(new URL(address)));
  const reach = reachFrom(server, { env: {}, hosts }, failures);
  const offer = await offerOf(issuer, reach);
  if (!offer.revocation_endpoint) return "Its service offers no way to do that.";
  const endpoint = new URL(offer.revocation_endpoint);
  if (!hosts.includes(destinationOf(endpoint))) return `Its service does that at another host, ${endpoint.host}.`;

  // The end of a refresh token should end its access tokens too, and a service need not take those by themselves.
  const tokens = Object.entries({ refresh_token: refreshToken, access_token: accessToken });
  const statuses: number[] = [];
  for (const [hint, token] of tokens) {
    if (!token) continue;
    const response = await reach.fetch(endpoint, requestOf(login, offer, { token, token_type_hint: hint }));
    await response.body?.cancel();
    statuses.push(response.status);
  }
  const [status = 0] = statuses;
  return status >= 200 && status < 300 ? undefined : `Its service answered with HTTP ${status}.`;
}

/** Not the metadata of the login, since the SDK drops these fields from that of an OpenID provider. */
async function offerOf(issuer: string, reach: Reach): Promise<Offer> {
  for (const { url } of buildDiscoveryUrls(issuer)) {
    const response = await reach.fetch(url);
    const { data } = Offer.safeParse(await response.json().catch(() => undefined));
    if (response.ok && data) return data;
  }
  return {};
}

function requestOf({ client }: Login, offer: Offer, fields: Record<string, string>): RequestInit {
  const { client_id: id, client_secret: secret } = client;
  const methods = offer.revocation_endpoint_auth_methods_supported ?? offer.token_endpoint_auth_methods_supported;
  const method = secret ? selectClientAuthMethod(client, methods ?? []) : "none";
  const isBasic = method === "client_secret_basic";
  const body = new URLSearchParams(fields);
  if (!isBasic) body.set("client_id", id);
  if (secret && method === "client_secret_post") body.set("client_secret", secret);
  return { method: "POST", headers: isBasic ? { authorization: `Basic ${btoa(`${id}:${secret}`)}` } : {}, body };
}
