import type { ReactNode } from "react";
import { Link } from "wouter";
import { useLastList, type WayBack } from "./way-back.js";

interface HeadingProps {
  title: string;
  /** The page above this one. The list that the user came from takes the library's place, and joins any other. */
  back?: WayBack;
  badges?: ReactNode;
  lead?: ReactNode;
  children?: ReactNode;
}

/** The top of a page, with its actions as children. It also titles the browser's tab. */
export function Heading({ title, back, badges, lead, children }: HeadingProps) {
  return (
    <header className="heading">
      <title>{`${title} · Skillyard`}</title>
      <div>
        {back && <WaysBack above={back} />}
        <div className="row">
          <h1>{title}</h1>
          {badges}
        </div>
        {lead && <p className="lead">{lead}</p>}
      </div>
      {children && <div className="actions">{children}</div>}
    </header>
  );
}

function WaysBack({ above }: { above: WayBack }) {
  const list = useLastList();
  const ways = list ? [list, ...(above.href === "/" ? [] : [above])] : [above];
  return ways.map(({ href, label }) => (
    <Link key={href} className="back" href={href}>
      ← {label}
    </Link>
  ));
}

interface GroupProps {
  title: string;
  lead: ReactNode;
  tone?: "good" | "info" | "warn" | "bad" | undefined;
  /** How many there are, if not all of them are shown. */
  total?: number;
  children: ReactNode[];
}

/** A titled list with its count, or nothing when it has no items. */
export function Group({ title, lead, tone, children, total = children.length }: GroupProps) {
  if (total === 0) return null;
  return (
    <section className="stack tight group" aria-label={title}>
      <header className="row">
        <h2>{title}</h2>
        <span className={`badge ${tone ?? ""}`}>{total.toLocaleString()}</span>
      </header>
      <small>{lead}</small>
      <ul className="list">{children}</ul>
    </section>
  );
}

/** A titled part of a page. */
export function Card({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <section className="card stack" aria-label={title}>
      <header className="row spread">
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** Links to the views of one page. */
export function Tabs({ tabs }: { tabs: { href: string; label: string; current: boolean }[] }) {
  return (
    <nav className="tabs" aria-label="Views">
      {tabs.map(({ href, label, current }) => (
        <Link key={href} href={href} aria-current={current && "page"}>
          {label}
        </Link>
      ))}
    </nav>
  );
}
