import type { Login, User } from "@skillyard/team/api";
import { useSyncExternalStore } from "react";
import { flushSync } from "react-dom";
import { navigate } from "wouter/use-browser-location";
import { client, LOGIN_KEY, METHODS_KEY } from "../api/client.js";
import { isHolding, settleHeld } from "../api/held.js";
import { sendAs } from "../api/request.js";
import { hasUnsavedWork } from "../editor/unsaved.js";

/**
 * Whose pages a tab holds. It is `locked` when the login ended in the middle of some work: the pages are hidden, and
 * wait for the same user.
 */
export type Tab = { state: "unknown" } | { state: "out" } | { state: "in" | "locked"; user: User };

const PAGES = {
  predicate: ({ queryKey: [key] }: { queryKey: readonly unknown[] }) => key !== LOGIN_KEY[0] && key !== METHODS_KEY[0],
};

const listeners = new Set<() => void>();
let tab: Tab = { state: "unknown" };
let last: Login | undefined;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whose pages this tab holds. */
export function useTab(): Tab {
  return useSyncExternalStore(subscribe, () => tab);
}

/** Renders at once, so that no click or refresh falls between one user's pages and another's login. */
function show(next: Tab): void {
  tab = next;
  flushSync(() => {
    for (const listener of listeners) listener();
  });
}

function clear(): void {
  show({ state: "out" });
  sendAs(undefined);
  settleHeld("drop");
  client.removeQueries(PAGES);
  client.getMutationCache().clear();
}

function lock(user: User): void {
  show({ state: "locked", user });
  client.removeQueries({ ...PAGES, type: "inactive" });
  client.getMutationCache().clear();
  for (const field of document.querySelectorAll<HTMLInputElement>("input[type=password]")) field.value = "";
}

function leave(): void {
  if (tab.state === "unknown") clear();
  settleHeld("wait");
  if (tab.state !== "in") return;
  if (hasUnsavedWork() || isHolding() || document.querySelector("dialog[open]")) lock(tab.user);
  else clear();
}

function admit(login: Login): void {
  const { user } = login;
  if (last && last.user.id !== user.id) {
    clear();
    // The address names what the last user read or searched for.
    navigate("/", { replace: true });
  }
  const isRenewed = tab.state === "locked" || (tab.state === "in" && last?.csrfToken !== login.csrfToken);
  last = login;
  sendAs(login);
  show({ state: "in", user });
  settleHeld("resume");
  if (isRenewed) void client.invalidateQueries(PAGES);
}

/** Brings this tab in line with the browser's login, which is null when there is none. Every change of user passes here. */
export function followLogin(login: Login | null): void {
  if (login) admit(login);
  else leave();
}
