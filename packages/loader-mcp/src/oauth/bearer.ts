import {
  computeScopeUnion,
  extractWWWAuthenticateParams,
  type FetchLike,
  OAuthError,
  type OAuthTokens,
  refreshAuthorization,
} from "@modelcontextprotocol/client";
import type { Credentials, Grant } from "@skillyard/core";
import type { RemoteEndpoint } from "../endpoint.js";
import type { Failures } from "../failures.js";
import { reachFrom } from "./reach.js";
import { type Login, storedFor, TOKEN } from "./stored.js";

const FINAL_REFUSALS = ["invalid_grant", "invalid_client", "unauthorized_client", "invalid_scope", "invalid_token"];

/** Where a server's login is kept, unless its `headers` do that job. */
export function credentialsOf({ headers }: RemoteEndpoint, { credentials }: Grant): Credentials | undefined {
  return new Headers(headers).has("authorization") ? undefined : credentials;
}

/** Sends the stored token with each request, and renews it once it is refused. It never starts a login. */
export function withBearer(send: FetchLike, endpoint: RemoteEndpoint, grant: Grant, failures: Failures): FetchLike {
  const credentials = credentialsOf(endpoint, grant);
  if (!credentials) return send;
  const stored = storedFor(credentials, endpoint.url);

  function sendWith(token: string | undefined, url: string | URL, init?: RequestInit): Promise<Response> {
    const headers = new Headers(init?.headers);
    if (token) headers.set("authorization", `Bearer ${token}`);
    failures.conceal(token);
    return send(url, { ...init, headers });
  }

  /** A refresh token may be good for one use, so whoever comes second takes what the first has got. */
  async function renew(refused: string): Promise<string | undefined> {
    const login = stored.login.get();
    if (login?.accessToken !== refused) return login?.accessToken;
    const { issuer, metadata, resource, refreshToken } = login;
    if (!refreshToken) return undefined;
    const { clientId, clientSecret } = endpoint.oauth ?? {};
    const client =
      clientId === login.client.client_id ? { ...login.client, client_secret: clientSecret } : login.client;
    failures.conceal(refreshToken, client.client_secret);
    const renewed = await refreshAuthorization(issuer, {
      metadata,
      resource,
      refreshToken,
      clientInformation: client,
      fetchFn: reachFrom(endpoint.url, grant, failures).fetch,
    }).then(
      (tokens) => withTokens(login, tokens, failures),
      (error: unknown): Login => {
        if (!(error instanceof OAuthError && FINAL_REFUSALS.includes(error.code))) throw failures.unrenewed(error);
        return { ...login, accessToken: undefined, refreshToken: undefined };
      },
    );
    await stored.login.set(renewed);
    return renewed.accessToken;
  }

  async function noteChallenge(response: Response): Promise<void> {
    const { scope, resourceMetadataUrl, error } = extractWWWAuthenticateParams(response);
    if (response.status !== 401 && !(response.status === 403 && error === "insufficient_scope")) return;
    const earlier = stored.challenge.get();
    const challenge = {
      scope: computeScopeUnion(earlier?.scope, scope),
      metadataUrl: resourceMetadataUrl?.href ?? earlier?.metadataUrl,
    };
    if (JSON.stringify(challenge) !== JSON.stringify(earlier)) await stored.challenge.set(challenge);
  }

  return async (url, init) => {
    const token = stored.login.get()?.accessToken;
    let response = await sendWith(token, url, init);
    // The program may exit right after its goodbye, in the middle of a renewal.
    if (init?.method === "DELETE") return response;
    if (response.status === 401 && token) {
      const text = await response.text();
      const renewed = await credentials.exclusively(() => renew(token));
      response = renewed ? await sendWith(renewed, url, init) : new Response(text, response);
    }
    await noteChallenge(response);
    return response;
  };
}

/** A login with the tokens that its issuer has just sent. */
export function withTokens(login: Login, tokens: OAuthTokens, failures: Failures): Login {
  const { access_token: accessToken, refresh_token: refreshToken, scope = login.scope } = tokens;
  failures.conceal(accessToken, refreshToken);
  if (!TOKEN.test(accessToken)) throw failures.loginFailed("it sent a token that no header can hold");
  return { ...login, accessToken, refreshToken, scope };
}
