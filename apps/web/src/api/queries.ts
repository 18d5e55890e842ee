import type { Page } from "@skillyard/team/api";
import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { type Context, createContext, use, useEffect, useRef } from "react";
import { useSearchParams } from "wouter";
import { refreshPages } from "./client.js";
import { withQuery } from "./paths.js";
import { request } from "./request.js";

/** The most rows that a list shows at once. */
export const PAGE_SIZE = 25;

/** Reads a path, and again every second and a half for as long as `pollWhile` holds. */
export function useResource<Data>(path: string, pollWhile?: (data: Data) => boolean): UseQueryResult<Data> {
  return useQuery({
    queryKey: ["api", path],
    queryFn: ({ signal }) => request<Data>("GET", path, undefined, signal),
    refetchInterval: ({ state }) => (state.data !== undefined && pollWhile?.(state.data) ? 1500 : false),
  });
}

/** Reads the page of a list that the address names. Its last `cursor` is this page's, and the others lead back. */
export function usePage<Item>(
  path: string,
  filters: Record<string, string | null> = {},
  pollWhile?: (item: Item) => boolean,
): UseQueryResult<Page<Item>> {
  const [search] = useSearchParams();
  const address = withQuery(path, { ...filters, cursor: search.getAll("cursor").at(-1), limit: PAGE_SIZE });
  return useQuery({
    queryKey: ["api", address],
    queryFn: ({ signal }) => request<Page<Item>>("GET", address, undefined, signal),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (pollWhile && state.data?.items.some(pollWhile) ? 3000 : false),
  });
}

/** Takes the refusal of a change whose form has left the screen. */
export const ReportRefusal: Context<(error: Error) => void> = createContext<(error: Error) => void>(reportError);

/** Makes a change, and then reads again whatever is on the screen. The caller shows its error, for as long as it can. */
export function useChange<Result, Input = void>(
  change: (input: Input) => Promise<Result>,
  onSuccess?: (result: Result) => void,
): UseMutationResult<Result, Error, Input> {
  const client = useQueryClient();
  const report = use(ReportRefusal);
  const unseen = useRef<Promise<Result>>(undefined);
  const mutation = useMutation({
    mutationFn(input: Input) {
      unseen.current = change(input);
      return unseen.current;
    },
    onSuccess(result) {
      client.removeQueries({ queryKey: ["api"], type: "inactive" });
      onSuccess?.(result);
    },
    onSettled: refreshPages,
  });
  useEffect(() => {
    if (mutation.error) unseen.current = undefined;
  }, [mutation.error]);
  useEffect(() => () => void unseen.current?.catch(report), [report]);
  return mutation;
}
