import { hostname } from "node:os";
import { setTimeout } from "node:timers/promises";
import { SkillyardError } from "@skillyard/core";
import * as z from "zod";
import { serverAddress } from "./address.js";
import { DeviceLogin, Login, LoginMethods, NewToken, type User } from "./api/people.js";
import { call, Refusal } from "./client.js";
import { readLogin, removeLogin, type StoredLogin, TOKEN, writeLogin } from "./login-file.js";

const POLL_MS = 1000;
const Granted = NewToken.pick({ token: true, user: true });
type Granted = z.infer<typeof Granted>;

/** An API token, a name and password to exchange for one, or a function that sends the user to a page in a browser. */
export type LoginSecret =
  { token: string } | { name: string; password: string } | { confirmAt(page: { url: string; code: string }): void };

/** What became of a login. */
export interface LogoutReport {
  url: string;
  /** A token that the user supplied is `kept`, since it may be in use elsewhere. */
  token: "revoked" | "kept" | "not-revoked";
}

/** Logs in to a team server, in place of any earlier login. Only a token is stored, never the password. */
export async function logIn(
  stateDir: string,
  address: string,
  secret: LoginSecret,
): Promise<{ url: string; user: User }> {
  const url = serverAddress(address);
  const earlier = await readLogin(stateDir);
  const { token, user } = await tokenFor(url, secret);
  await writeLogin(stateDir, { url, name: user.name, token, ownToken: !("token" in secret) });
  if (earlier && earlier.token !== token) await release(earlier);
  return { url, user };
}

/** Forgets the login, even if the server cannot be reached; undefined if there was none. Synced skills stay. */
export async function logOut(stateDir: string): Promise<LogoutReport | undefined> {
  const login = await readLogin(stateDir);
  if (!login) return undefined;
  await removeLogin(stateDir);
  return { url: login.url, token: await release(login) };
}

/** How people log in to a server. */
export async function loginMethods(address: string): Promise<LoginMethods> {
  return callOpen(serverAddress(address), "GET", "/auth/methods", LoginMethods);
}

/** Calls a route that needs no login. A server that asks for one does not have that route. */
function callOpen<Result>(
  url: string,
  method: string,
  path: string,
  shape: z.ZodType<Result>,
  body?: object,
): Promise<Result> {
  return call({ url }, method, path, shape, body).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.status === 401)) throw error;
    throw new SkillyardError("server-too-old", `${url} is older than this Skillyard.`, {
      fix: "Ask its admin to upgrade it. Until then, log in with --name NAME.",
    });
  });
}

function tokenFor(url: string, secret: LoginSecret): Promise<Granted> {
  if ("token" in secret) return checkToken(url, secret.token.trim());
  const tokenName = `skillyard on ${hostname()}`.slice(0, 100);
  if ("confirmAt" in secret) return askInBrowser(url, tokenName, secret.confirmAt);
  return call({ url }, "POST", "/auth/token", Granted, { ...secret, tokenName, scope: "publish" });
}

/** The browser talks only to the server, so it may be on another machine. The server ends the wait. */
async function askInBrowser(
  url: string,
  tokenName: string,
  confirmAt: (page: { url: string; code: string }) => void,
): Promise<Granted> {
  const Asked = DeviceLogin.extend({ secret: z.string() });
  const { code, secret } = await callOpen(url, "POST", "/auth/device", Asked, { tokenName });
  confirmAt({ url: `${url}/device?code=${code}`, code });
  for (;;) {
    await setTimeout(POLL_MS);
    const granted = await call({ url }, "POST", "/auth/device/token", Granted.optional(), { secret });
    if (granted) return granted;
  }
}

async function checkToken(url: string, token: string): Promise<Granted> {
  if (!TOKEN.test(token)) {
    throw new SkillyardError("invalid-input", "The token is empty, or holds characters that no token has.", {
      fix: `Make one at ${url}/account and copy it whole, or log in with --browser.`,
    });
  }
  const { user } = await call({ url, token }, "GET", "/auth/me", Login).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.code === "unauthenticated")) throw error;
    // Logging in anew would find the same token in SKILLYARD_TOKEN.
    const fix = `Make another at ${url}/account, or run: skillyard login ${url} --browser`;
    throw new Refusal(error.status, { code: error.code, message: error.message, fix });
  });
  return { token, user };
}

async function release(login: StoredLogin): Promise<LogoutReport["token"]> {
  if (!login.ownToken) return "kept";
  try {
    await call(login, "POST", "/auth/logout", z.unknown());
    return "revoked";
  } catch (error) {
    return error instanceof Refusal && error.status === 401 ? "revoked" : "not-revoked";
  }
}
