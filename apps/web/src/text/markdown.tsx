import Slugger from "github-slugger";
import MarkdownIt, { type Token } from "markdown-it";
import { createElement, type ReactNode, useMemo } from "react";
import { Link } from "wouter";
import { useLanding } from "./landing.js";
import { type Spot, targetOf } from "./links.js";
import { Visible } from "./visible.js";

interface MarkdownProps {
  text: string;
  /** The path of its file, and of all the skill's files. */
  path: string;
  files: readonly string[];
  /** The anchor of the heading to scroll to. */
  section: string | undefined;
  hrefOf(spot: Spot): string;
  /** The address of a file, if it is a picture. */
  pictureOf(file: string): string | undefined;
}

type Drawing = MarkdownProps & { wanted: Token | undefined };

const parser = new MarkdownIt({ html: false });

/** A skill's Markdown. Its tokens become React elements, so no part of it is ever read as HTML. */
export function Markdown(props: MarkdownProps) {
  const { text, section } = props;
  const tokens = useMemo(() => parser.parse(text, {}), [text]);
  const wanted = section === undefined ? undefined : headingsOf(tokens).get(section);
  // A link to a section that is not there lands at the start.
  const start = useLanding<HTMLDivElement>(section !== undefined && !wanted);
  return (
    <div className="prose" ref={start} tabIndex={-1}>
      {render(tokens.values(), { ...props, wanted })}
    </div>
  );
}

/** Each heading by the anchor that GitHub gives it, which is the one that authors link to. */
function headingsOf(tokens: Token[]): Map<string, Token> {
  const slugger = new Slugger();
  const headings = new Map<string, Token>();
  for (const [index, token] of tokens.entries()) {
    if (token.type !== "heading_open") continue;
    const words = tokens[index + 1]?.children?.filter(({ type }) => type === "text" || type === "code_inline");
    headings.set(slugger.slug(words?.map(({ content }) => content).join("") ?? ""), token);
  }
  return headings;
}

/** Takes tokens up to the one that closes the current element. */
function render(tokens: Iterator<Token>, props: Drawing): ReactNode[] {
  const nodes: ReactNode[] = [];
  for (let next = tokens.next(); !next.done && next.value.nesting !== -1; next = tokens.next()) {
    const token = next.value;
    const children = render(token.nesting === 1 ? tokens : (token.children ?? []).values(), props);
    nodes.push(element(token, children, nodes.length, props));
  }
  return nodes;
}

function element(token: Token, children: ReactNode[], key: number, props: Drawing): ReactNode {
  if (token.hidden || token.type === "inline") return children;
  switch (token.type) {
    case "softbreak":
      return " ";
    case "hardbreak":
    case "hr":
      return createElement(token.tag, { key });
    case "code_inline":
      return (
        <code key={key}>
          <Visible text={token.content} />
        </code>
      );
    case "fence":
    case "code_block":
      return (
        <pre key={key}>
          <Visible text={token.content} />
        </pre>
      );
    case "image":
      return <SkillPicture key={key} token={token} {...props} />;
    case "link_open":
      return (
        <SkillLink key={key} href={String(token.attrGet("href"))} {...props}>
          {children}
        </SkillLink>
      );
    case "heading_open":
      return (
        <Section key={key} level={Number(token.tag.slice(1))} isWanted={token === props.wanted}>
          {children}
        </Section>
      );
    case "ordered_list_open":
      return (
        <ol key={key} start={Number(token.attrGet("start") ?? 1)}>
          {children}
        </ol>
      );
    default:
      return token.nesting === 1 ? (
        createElement(token.tag, { key }, children)
      ) : (
        <Visible key={key} text={token.content} />
      );
  }
}

function Section({ level, isWanted, children }: { level: number; isWanted: boolean; children: ReactNode }) {
  // The page has its own h1.
  return createElement(`h${Math.min(level + 1, 6)}`, { ref: useLanding(isWanted), tabIndex: -1 }, children);
}

/** Only the skill's own pictures are loaded: another server would learn who reads it. */
function SkillPicture({ token, files, path, pictureOf }: MarkdownProps & { token: Token }) {
  const written = String(token.attrGet("src"));
  const target = targetOf(written, files, path);
  const address = target && "file" in target && target.file ? pictureOf(target.file) : undefined;
  if (address) return <img src={address} alt={token.content} loading="lazy" />;
  return (
    <span className="muted">
      [image not loaded: <Visible text={token.content || written} />]
    </span>
  );
}

function SkillLink({ href, files, path, hrefOf, children }: MarkdownProps & { href: string; children: ReactNode }) {
  const target = targetOf(href, files, path);
  if (!target) return children;
  if (!("url" in target)) return <Link href={hrefOf(target)}>{children}</Link>;
  return (
    <a href={target.url} title={target.url} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  );
}
