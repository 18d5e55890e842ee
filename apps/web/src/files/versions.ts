import type { FileText } from "@skillyard/team/api";
import { skipToken, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { skillPath, withQuery } from "../api/paths.js";
import { request } from "../api/request.js";

/** One version of one skill. */
export interface VersionOf {
  id: string;
  version: number;
}

/** Whether a browser can show a file as a picture. */
export function isPicture(path: string): boolean {
  return /\.(?:png|jpe?g|gif|webp|avif|bmp|ico|svg)$/i.test(path);
}

/** The address of a file's bytes, for a picture or a download. */
export function rawAddress({ id, version }: VersionOf, path: string): string {
  return withQuery(`/api/v1${skillPath(id)}/raw`, { version, path });
}

/** The address of a version's zip archive. */
export function archiveAddress({ id, version }: VersionOf): string {
  return withQuery(`/api/v1${skillPath(id)}/archive`, { version });
}

/** Reads a file's text, once: a version never changes. Without a version it reads nothing. */
export function useText(of: VersionOf | undefined, path: string): UseQueryResult<FileText> {
  const address = of && withQuery(`${skillPath(of.id)}/text`, { version: of.version, path });
  return useQuery({
    queryKey: ["api", address],
    queryFn: address ? ({ signal }) => request<FileText>("GET", address, undefined, signal) : skipToken,
    staleTime: Number.POSITIVE_INFINITY,
  });
}
