import { useMemo } from "react";
import { usePathname, useSearch } from "wouter/use-browser-location";
import { withQuery } from "../api/paths.js";

/** The place in a skill's files that the address names. */
export interface Place {
  /** A folder's path ends in a slash. */
  file?: string | undefined;
  section?: string | undefined;
  /** The id of a finding. */
  note?: string | undefined;
  /** Set to show a Markdown file as it is written. */
  source?: string | undefined;
}

/** The address of another place on this page. What else the address holds stays, unless it is given too. */
export type HrefOf = (next: Place & { view?: string; base?: string }) => string;

/** Where the user is in a skill's files, and the way to other places. */
export function usePlace(): Place & { hrefOf: HrefOf } {
  // The router's own hook decodes twice, which breaks a file's name with a % in it.
  const [path, search] = [usePathname(), useSearch()];
  return useMemo(() => {
    const { file, section, note, source, ...rest } = Object.fromEntries(new URLSearchParams(search));
    return { file, section, note, source, hrefOf: (next) => withQuery(path, { ...rest, ...next }) };
  }, [path, search]);
}
