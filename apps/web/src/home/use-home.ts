import type { Home } from "@skillyard/team/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { request } from "../api/request.js";

/** What needs the user. It is read again after each change, on coming back to the tab, and each minute. */
export function useHome(): UseQueryResult<Home> {
  return useQuery({
    queryKey: ["api", "/home"],
    queryFn: ({ signal }) => request<Home>("GET", "/home", undefined, signal),
    refetchInterval: 60_000,
  });
}

/** How many things need the user. Their own open requests need somebody else. */
export function needsOf({ requested: _, ...groups }: Home): number {
  return Object.values(groups).reduce((sum, { total }) => sum + total, 0);
}
