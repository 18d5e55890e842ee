import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { ApiError } from "./request.js";

/** The key of the query that asks who is logged in. */
export const LOGIN_KEY = ["login"];

const LOGIN_FAILURES = ["unauthenticated", "other-user", "csrf"];

function checkLogin(error: Error): void {
  if (error instanceof ApiError && LOGIN_FAILURES.includes(error.code))
    void client.invalidateQueries({ queryKey: LOGIN_KEY });
}

/** The cache of the server's answers. */
export const client: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: checkLogin }),
  mutationCache: new MutationCache({ onError: checkLogin }),
  defaultOptions: {
    // A server on this machine answers even when the browser says that it is offline.
    queries: { retry: false, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
});
