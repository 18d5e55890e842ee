import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { onHold } from "./held.js";
import { hasStatus, isLoginFailure } from "./request.js";

/** The key of the query that asks who is logged in. */
export const LOGIN_KEY = ["login"];

/** The key of the query that asks how people log in, which is the same for everyone. */
export const METHODS_KEY = ["methods"];

/** Asks the server again who is logged in, and with which roles. */
export function checkLogin(): void {
  void client.invalidateQueries({ queryKey: LOGIN_KEY });
}

/** Asks the server again for all that the pages show. */
export function refreshPages(): Promise<void> {
  return client.invalidateQueries({ queryKey: ["api"] });
}

onHold(checkLogin);

function onError(error: Error): void {
  // After a change of roles, the page may offer what its user can no longer do.
  if (isLoginFailure(error) || (hasStatus(error, 403) && /^(?:forbidden|role-needed)$/.test(error.code))) checkLogin();
}

/** The cache of the server's answers. */
export const client: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({ onError }),
  defaultOptions: {
    // A server on this machine answers even when the browser says that it is offline.
    queries: { retry: false, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
});
