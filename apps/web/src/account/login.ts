import type { Login, Role, User } from "@skillyard/team/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { navigate } from "wouter/use-browser-location";
import { checkLogin, client, LOGIN_KEY } from "../api/client.js";
import { hasStatus, readLogin, request } from "../api/request.js";
import { followLogin } from "./tab.js";

/** A browser's tabs share one cookie, so the first to learn of a change tells the others. */
const otherTabs = new BroadcastChannel("login");
otherTabs.addEventListener("message", ({ data }: MessageEvent<Login | null>) => {
  replaceLogin(data);
  // Two tabs' messages can cross, so the server has the last word.
  checkLogin();
});

function replaceLogin(login: Login | null): void {
  // An answer that is on its way is about the cookie from before.
  void client.cancelQueries({ queryKey: LOGIN_KEY });
  client.setQueryData(LOGIN_KEY, login);
  followLogin(login);
}

/** Keeps asking who is logged in: on coming back to the tab, after a refusal, and each minute. */
export function useLogin(): UseQueryResult<Login | null> {
  return useQuery({
    queryKey: LOGIN_KEY,
    async queryFn({ signal }) {
      const login = await readLogin(signal).catch((error: unknown) => {
        if (hasStatus(error, 401)) return null;
        throw error;
      });
      signal.throwIfAborted();
      const known = client.getQueryData<Login | null>(LOGIN_KEY);
      if (known === undefined || known?.csrfToken !== login?.csrfToken) otherTabs.postMessage(login);
      followLogin(login);
      return login;
    },
    refetchInterval: 60_000,
  });
}

/** Takes up, in every tab, a login that the server has just granted. */
export function enter(login: Login): void {
  replaceLogin(login);
  otherTabs.postMessage(login);
}

/** Ends the login, in every tab. */
export async function logOut(): Promise<void> {
  await request("POST", "/auth/logout");
  replaceLogin(null);
  otherTabs.postMessage(null);
  navigate("/");
}

/** Whether a user has one of some roles. */
export function hasRole(user: User, ...roles: Role[]): boolean {
  return roles.some((role) => user.roles.includes(role));
}
