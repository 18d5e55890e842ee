import type { User } from "@skillyard/team/api";
import { type ReactNode, useEffect, useRef } from "react";
import { Link, useLocation } from "wouter";
import { hasRole } from "./account/login.js";
import { refreshPages } from "./api/client.js";
import { needsOf, useHome } from "./home/use-home.js";

/** What surrounds every page: the skip link and the navigation, whose link to the open page refreshes it. */
export function Shell({ user, children }: { user: User; children: ReactNode }) {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);
  const returnedTo = useRef<string>(undefined);
  useEffect(() => {
    const note = () => {
      returnedTo.current = window.location.href;
    };
    // Before the router hears of it.
    window.addEventListener("popstate", note, true);
    return () => window.removeEventListener("popstate", note, true);
  }, []);
  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    // As after a real page load, reading and tabbing start at the top. After Back, the browser finds the old place.
    main.current?.focus({ preventScroll: true });
    if (returnedTo.current !== window.location.href) window.scrollTo(0, 0);
    returnedTo.current = undefined;
  }, [path]);

  const isAdmin = hasRole(user, "admin");
  const reviews = hasRole(user, "skill_reviewer", "admin");
  const links = Object.entries({
    "/": "Library",
    ...(reviews && { "/reviews": "Reviews" }),
    "/playground": "Playground",
    ...(isAdmin && { "/users": "Users", "/log": "Log", "/settings": "Settings" }),
  });
  const parent = reviews && path.endsWith("/review") ? "/reviews" : "/";
  const section = /^\/(?:skills\/|new$|upload$|withdrawn$)/.test(path) ? parent : path;

  return (
    <>
      <a className="skip button" href="#content">
        Skip to content
      </a>
      <header className="bar">
        <Link className="brand" href="/">
          <img src="/icon.svg" alt="" /> Skillyard
        </Link>
        <nav aria-label="Main">
          <HomeLink isCurrent={path === "/home"} />
          {links.map(([href, label]) => (
            <Link
              key={href}
              href={href}
              onClick={() => href === path && refreshPages()}
              aria-current={href === section && "page"}
            >
              {label}
            </Link>
          ))}
        </nav>
        <Link
          className="account"
          href="/account"
          aria-label={`${user.name}: your account`}
          aria-current={path === "/account" && "page"}
        >
          <span aria-hidden="true">{user.name.slice(0, 1)}</span>
          {user.name}
        </Link>
      </header>
      <main id="content" className="page" ref={main} tabIndex={-1}>
        {children}
      </main>
    </>
  );
}

function HomeLink({ isCurrent }: { isCurrent: boolean }) {
  const { data } = useHome();
  const needs = data ? needsOf(data) : 0;
  return (
    <Link
      href="/home"
      onClick={() => isCurrent && refreshPages()}
      aria-current={isCurrent && "page"}
      aria-label={needs > 0 ? `Home: ${needs} for you` : undefined}
    >
      Home
      {needs > 0 && <span className="tally">{needs > 99 ? "99+" : needs}</span>}
    </Link>
  );
}
