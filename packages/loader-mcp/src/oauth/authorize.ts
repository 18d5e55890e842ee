import {
  auth,
  computeScopeUnion,
  type FetchLike,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { type Credentials, type Grant, SkillyardError } from "@skillyard/core";
import type { RemoteEndpoint } from "../endpoint.js";
import { type Failures, failuresOf } from "../failures.js";
import { credentialsOf, withTokens } from "./bearer.js";
import { type Callback, openCallback } from "./callback.js";
import { type Reach, reachFrom } from "./reach.js";
import { type Login, storedFor } from "./stored.js";

/** A login to one server, with a person at hand. */
interface Attempt {
  subject: string;
  endpoint: RemoteEndpoint;
  grant: Grant;
  /** Uses the server, which makes it say what it lacks. */
  knock(): Promise<unknown>;
  visit(url: string): void;
  signal?: AbortSignal | undefined;
}

/** Logs in if the server asks for that, now or at an earlier call. Says whether it did. */
export async function authorize(attempt: Attempt): Promise<boolean> {
  const { subject, endpoint, grant, knock } = attempt;
  const credentials = credentialsOf(endpoint, grant);
  if (!credentials) return knock().then(() => false);
  const stored = storedFor(credentials, endpoint.url);
  await knock().catch((error: unknown) => {
    // Also when a renewal fails for a reason that we take to be passing, a new login is the way out.
    if (error instanceof SkillyardError && error.code === "renewal-failed")
      return stored.challenge.set(stored.challenge.get() ?? {});
    if (!(error instanceof SkillyardError && error.code === "server-unauthorized" && stored.challenge.get()))
      throw error;
  });
  if (!stored.challenge.get() && !(endpoint.oauth && !stored.login.get()?.accessToken)) return false;

  const failures = failuresOf(subject, endpoint.variables);
  const callback = await openCallback(endpoint.oauth?.callbackPort);
  const login = await obtainLogin(attempt, credentials, callback, failures).finally(callback.close);
  await credentials.exclusively(async () => {
    await stored.login.set(login);
    await stored.challenge.set(undefined);
  });
  await knock();
  return true;
}

/** The SDK's flow, in memory, so that a login which fails or is given up leaves the earlier one as it was. */
async function obtainLogin(
  { endpoint, grant, visit, signal }: Attempt,
  credentials: Credentials,
  callback: Callback,
  failures: Failures,
): Promise<Login> {
  const { url, oauth = {} } = endpoint;
  const stored = storedFor(credentials, url);
  const [earlier, challenge] = [stored.login.get(), stored.challenge.get()];
  const reach = reachFrom(url, grant, failures);
  const { fetchFn, firstRefusal } = remembering(reach);
  const seen: { discovery?: OAuthDiscoveryState; resource?: string; verifier?: string; page?: URL; login?: Login } = {};
  let client: Awaited<ReturnType<OAuthClientProvider["clientInformation"]>> = oauth.clientId
    ? { client_id: oauth.clientId, client_secret: oauth.clientSecret }
    : undefined;

  const provider: OAuthClientProvider = {
    sdkLogger: {},
    redirectUrl: callback.url,
    clientMetadataUrl: oauth.clientMetadataUrl,
    clientMetadata: {
      client_name: "Skillyard",
      redirect_uris: [callback.url],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
    },
    state: () => callback.state,
    discoveryState: () => seen.discovery,
    saveDiscoveryState(discovery) {
      seen.discovery = discovery;
      const issuer = issuerOf(discovery);
      // The server names its issuer, and must not steer a configured client's secret to a new one.
      if (earlier && earlier.client.client_id === oauth.clientId && earlier.issuer !== issuer)
        throw failures.movedLogin(earlier.issuer, issuer);
    },
    saveResourceUrl: (resource) => void Object.assign(seen, { resource }),
    clientInformation() {
      const refusal = firstRefusal();
      if (refusal) throw refusal;
      failures.conceal(client?.client_secret);
      return client;
    },
    saveClientInformation(information) {
      client = information;
    },
    codeVerifier: () => seen.verifier ?? "",
    saveCodeVerifier: (verifier) => void Object.assign(seen, { verifier }),
    redirectToAuthorization: (page) => void Object.assign(seen, { page }),
    tokens: () => undefined,
    saveTokens(tokens) {
      if (!client || !seen.discovery) return;
      const login: Login = {
        issuer: issuerOf(seen.discovery),
        metadata: seen.discovery.authorizationServerMetadata,
        resource: seen.resource,
        client: oauth.clientId ? { client_id: oauth.clientId } : client,
        scope: seen.page?.searchParams.get("scope") ?? undefined,
      };
      seen.login = withTokens(login, tokens, failures);
    },
  };

  try {
    await auth(provider, {
      serverUrl: url,
      resourceMetadataUrl: challenge?.metadataUrl ? new URL(challenge.metadataUrl) : undefined,
      // A step up must not lose what was granted before.
      scope: computeScopeUnion(oauth.scopes, earlier?.accessToken && earlier.scope, challenge?.scope),
      fetchFn,
    });
    if (!seen.page) throw failures.loginFailed("it has no page to log in at");
    await reach.check(seen.page);
    visit(seen.page.href);
    const answer = await callback.answer(signal);
    failures.conceal(answer.get("code") ?? undefined, seen.verifier);
    // Only the transport checks who has answered before it believes an error.
    await new StreamableHTTPClientTransport(url, { authProvider: provider, fetch: fetchFn }).finishAuth(answer);
    if (!seen.login) throw failures.loginFailed("it sent no token");
    return seen.login;
  } catch (error) {
    throw firstRefusal() ?? failures.loginFailed(error, { needsClient: Boolean(seen.discovery) && !client });
  }
}

function issuerOf({ authorizationServerMetadata, authorizationServerUrl }: OAuthDiscoveryState): string {
  return authorizationServerMetadata?.issuer ?? authorizationServerUrl;
}

/** The SDK takes metadata that we refuse to fetch for absent, and would go on by guessing. */
function remembering(reach: Reach): { fetchFn: FetchLike; firstRefusal(): unknown } {
  let refusal: unknown;
  return {
    firstRefusal: () => refusal,
    fetchFn: (url, init) =>
      reach.fetch(url, init).catch((error: unknown) => {
        refusal ??= error;
        throw error;
      }),
  };
}
