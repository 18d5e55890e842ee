import { isRecord } from "@skillyard/core";
import { proxiedFetch } from "@skillyard/transfer/internal/proxy";
import { LRUCache } from "lru-cache";
import * as oidc from "openid-client";
import type { SignOnOptions } from "../methods.js";
import { type Claims, groupsIn, nameIn } from "./claims.js";

const TIMEOUT_SECONDS = 10;
const METADATA_MS = 3600_000;

/** The secrets that tie the provider's answer to the browser that asked. */
export interface Checks {
  state: string;
  nonce: string;
  verifier: string;
}

/** Someone whom the provider vouches for. */
export interface Person {
  subject: string;
  name: string;
  groups: string[];
}

/** The OpenID Connect provider. It is first contacted when somebody signs on, so the server starts without it. */
export interface Provider {
  /** Where to send the browser. With `fresh`, the provider asks who is there even if it knows. */
  addressFor(callback: URL, checks: Checks, fresh: boolean): Promise<URL>;
  /** Redeems the answer that the browser brought back in the query of `callback`. */
  personAt(callback: URL, checks: Checks): Promise<Person>;
}

/** Makes the client of a provider, which uses the authorization code flow with PKCE. */
export function createProvider({ issuer, clientId, clientSecret, scope, groupsClaim }: SignOnOptions): Provider {
  const discovered = new LRUCache<string, oidc.Configuration>({
    max: 1,
    ttl: METADATA_MS,
    fetchMethod: () =>
      oidc.discovery(new URL(issuer), clientId, clientSecret, undefined, {
        [oidc.customFetch]: (url, { body = null, signal = null, ...init }) =>
          proxiedFetch(url, { ...init, body, signal }),
        timeout: TIMEOUT_SECONDS,
        // The flags take plain http only for this machine.
        execute: issuer.startsWith("http:") ? [oidc.allowInsecureRequests] : [],
      }),
  });

  return {
    async addressFor(callback, { state, nonce, verifier }, fresh) {
      const config = await discovered.forceFetch(issuer);
      // Some providers give groups only for this scope, and others refuse a scope that they do not know.
      const groups = config.serverMetadata().scopes_supported?.includes("groups") ? " groups" : "";
      return oidc.buildAuthorizationUrl(config, {
        redirect_uri: callback.href,
        scope: scope ?? `openid profile email${groups}`,
        state,
        nonce,
        code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
        code_challenge_method: "S256",
        ...(fresh && { prompt: "login" }),
      });
    },

    async personAt(callback, { state, nonce, verifier }) {
      const config = await discovered.forceFetch(issuer);
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
      const tokens = await oidc.authorizationCodeGrant(config, callback, checks);
      const id = tokens.claims();
      // The library lets an address for many tenants stand for each of their issuers.
      if (!id || new URL(id.iss).href !== issuer) throw new Error(`The ID token is from ${id?.iss}, not ${issuer}.`);
      const isWhole = groupsIn(id, groupsClaim) && (id.preferred_username ?? id.email);
      const hasMore = !isWhole && config.serverMetadata().userinfo_endpoint;
      const claims: Claims = { ...(hasMore && (await oidc.fetchUserInfo(config, tokens.access_token, id.sub))), ...id };
      const groups = groupsIn(claims, groupsClaim);
      // A missing claim means no groups, and would take the person's roles and tokens. This one is only kept elsewhere.
      if (!groups && isRecord(claims._claim_names) && groupsClaim in claims._claim_names)
        throw new Error("The provider left out the groups as too many. Have it send only those that this server uses.");
      return { subject: id.sub, name: nameIn(claims), groups: groups ?? [] };
    },
  };
}

/** Why a call to the provider failed, for the log. The error itself can hold tokens. */
export function causesOf(error: unknown): string[] {
  if (error instanceof oidc.ResponseBodyError || error instanceof oidc.AuthorizationResponseError)
    return [error.error, error.error_description ?? error.message];
  if (error instanceof oidc.WWWAuthenticateChallengeError)
    return error.cause.map(({ parameters }) => parameters.error ?? error.message);
  // A syntax error quotes what it read.
  return error instanceof Error && !(error instanceof SyntaxError) ? [error.message, ...causesOf(error.cause)] : [];
}

/** Whether the provider, or the person there, said no. */
export function wasDenied(error: unknown): boolean {
  return error instanceof oidc.AuthorizationResponseError && error.error === "access_denied";
}
