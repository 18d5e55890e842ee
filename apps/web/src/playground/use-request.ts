import { useEffect, useState } from "react";
import { navigate, useLocationProperty } from "wouter/use-browser-location";

const PATH = "/playground";

function read(): string {
  return new URLSearchParams(window.location.hash.slice(1)).get("q") ?? "";
}

function write(text: string): void {
  if (window.location.pathname !== PATH) return;
  navigate(text ? `${PATH}#${new URLSearchParams({ q: text })}` : PATH, { replace: true });
}

/** The playground's request. */
export interface Request {
  /** What the field holds. */
  typed: string;
  /** What the address holds, which follows once typing pauses. */
  asked: string;
  type(text: string): void;
  /** Puts what was typed into the address at once. */
  settle(): void;
}

/** Keeps the request in the address's fragment, which a browser sends to no server and so to no log. */
export function useRequest(): Request {
  const asked = useLocationProperty(read);
  const [draft, type] = useState<string>();

  function settle(): void {
    if (draft !== undefined) write(draft);
    type(undefined);
  }
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(settle, 300);
    return () => clearTimeout(timer);
  });
  // The page goes while its address stays only when the login ends, and then nothing of the user's is left in view.
  useEffect(() => () => write(""), []);

  return { typed: draft ?? asked, asked, type, settle };
}
