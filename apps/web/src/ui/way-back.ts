import { useHistoryState } from "wouter/use-browser-location";

/** The pages that list skills, by the names that a way back to them has. */
const LISTS: Record<string, string> = {
  "/": "Library",
  "/home": "Home",
  "/reviews": "Reviews",
  "/playground": "Playground",
  "/log": "Log",
};

/** A link to an earlier page. */
export interface WayBack {
  href: string;
  label: string;
}

/** What an entry of the browser's history holds. It lasts through a reload, and belongs to one tab. */
interface Trail {
  list?: WayBack | undefined;
}

/** The state for the next entry of the history: the list that is being left, or else the one that led here. */
export function nextTrail(): Trail {
  const { pathname, search, hash } = window.location;
  const label = LISTS[pathname];
  return { list: label ? { href: pathname + search + hash, label } : window.history.state?.list };
}

/** The list from which the user came to this page, with its search, filters and page. */
export function useLastList(): WayBack | undefined {
  return useHistoryState<Trail | null>()?.list;
}
