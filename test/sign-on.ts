import { generateKeyPairSync } from "node:crypto";
import { onTestFinished, vi } from "vitest";
import type { SignOnOptions } from "../apps/server/src/people/methods.js";
import { serve } from "./loopback.js";
import { send } from "./server.js";

/** The secret of the client "skillyard". */
export const CLIENT_SECRET = "the client's secret, 7c41e9";

const KEY = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ format: "jwk" });
const LOGIN_FORM = `<!doctype html><title>Provider</title><link rel="icon" href="data:,">
<form><label>Account <input name="account"></label><button>Go</button></form>`;

/**
 * A real OpenID provider, on another site than 127.0.0.1, until the test ends. `people` holds each account's claims,
 * and may change. Call `trust` with a server's address before anybody signs on there.
 */
export async function identityProvider(people: Record<string, object>, { inIdToken = false } = {}) {
  // It warns of its store in memory, and of Node 20.
  const quiet = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  const { Provider } = await import("oidc-provider");
  const server = await serve();
  const issuer = server.url.replace("127.0.0.1", "localhost");

  function trust(url: string): void {
    const provider = new Provider(issuer, {
      clients: [
        {
          client_id: "skillyard",
          client_secret: CLIENT_SECRET,
          token_endpoint_auth_method: "client_secret_post",
          id_token_signed_response_alg: "ES256",
          redirect_uris: [`${url}/api/v1/auth/sign-on/callback`],
        },
      ],
      jwks: { keys: [KEY] },
      cookies: { keys: ["for tests"] },
      claims: {
        profile: ["name", "preferred_username"],
        email: ["email", "email_verified"],
        groups: ["groups", "_claim_names"],
      },
      conformIdTokenClaims: !inIdToken,
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false }, userinfo: { enabled: !inIdToken } },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ ...people[sub], sub }) }),
    });
    const answer = provider.callback();
    server.routes["*"] = async (response, { pathname, searchParams }) => {
      if (!pathname.startsWith("/interaction/")) return answer(response.req, response);
      const accountId = searchParams.get("account");
      if (accountId === null) return response.setHeader("content-type", "text/html").end(LOGIN_FORM);
      if (!people[accountId]) return provider.interactionFinished(response.req, response, { error: "access_denied" });
      const grant = new provider.Grant({ accountId, clientId: "skillyard" });
      grant.addOIDCScope("openid profile email groups");
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      return provider.interactionFinished(response.req, response, result);
    };
  }

  const signOn: SignOnOptions = {
    issuer: `${issuer}/`,
    clientId: "skillyard",
    clientSecret: CLIENT_SECRET,
    groupsClaim: "groups",
    groups: { member: ["staff"], skill_reviewer: ["security"], admin: ["ops"] },
    tokenDays: 30,
  };
  return { ...server, issuer, trust, signOn };
}

function cookiesOf(headers: Headers): string[] {
  return headers.getSetCookie().map((cookie) => cookie.split(";")[0] ?? "");
}

/** Begins a sign-on and answers the provider. Gives the way back, and the cookie that the browser would bring along. */
export async function visitProvider(url: string, account: string, intent = {}, headers = {}) {
  const begun = await send(url, "POST", "/auth/sign-on", intent, headers);
  if (begun.status !== 200) throw new Error(begun.body.error.code);
  let address = new URL(begun.body.url);
  const jar: string[] = [];
  while (address.hostname === "localhost") {
    if (address.pathname.startsWith("/interaction/")) address.searchParams.set("account", account);
    const answer = await fetch(address, { redirect: "manual", headers: { cookie: jar.join("; ") } });
    jar.unshift(...cookiesOf(answer.headers));
    if (answer.status !== 303) throw new Error(`The provider answered ${answer.status}: ${await answer.text()}`);
    address = new URL(answer.headers.get("location") ?? "", address);
  }
  return { back: address.pathname + address.search, cookie: cookiesOf(begun.headers).join("; ") };
}

/** Brings the provider's answer to a server. Gives the `problem`, or else the user and a way to act in their session. */
export async function comeBack(url: string, { back, cookie }: { back: string; cookie: string }) {
  const answer = await fetch(url + back, { redirect: "manual", headers: { cookie } });
  const problem = new URL(answer.headers.get("location") ?? "", url).searchParams.get("problem");
  const session = { cookie: cookiesOf(answer.headers).join("; ") };
  const { user, csrfToken } = problem ? {} : (await send(url, "GET", "/auth/me", undefined, session)).body;
  const request = (method: string, path: string, body?: unknown) =>
    send(url, method, path, body, { ...session, "x-csrf-token": csrfToken });
  return { problem, user, request };
}

/** A whole sign-on, without a browser. */
export async function signOnAs(url: string, account: string, intent = {}) {
  return comeBack(url, await visitProvider(url, account, intent));
}
