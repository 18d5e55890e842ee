import { useLocation } from "wouter";
import { useHistoryState } from "wouter/use-browser-location";

/** The pages that list skills, by the names that a way back to them has. */
const LISTS: Record<string, string> = {
  "/": "Library",
  "/withdrawn": "Withdrawn",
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
  /** Each list as it was left, the latest first. */
  lists?: WayBack[];
}

/** The state for the next entry of the history. */
export function nextTrail(): Trail {
  const { pathname, search, hash } = window.location;
  const { lists = [] }: Trail = window.history.state ?? {};
  const label = LISTS[pathname];
  if (!label) return { lists };
  return { lists: [{ href: pathname + search + hash, label }, ...lists.filter((list) => list.label !== label)] };
}

/** The list from which the user came to this page, with its search, filters and page. */
export function useLastList(): WayBack | undefined {
  const [path] = useLocation();
  return useHistoryState<Trail | null>()?.lists?.find(({ label }) => label !== LISTS[path]);
}
