import { type Origin, SkillyardError, type SourceContext } from "@skillyard/core";
import { splitAddress } from "@skillyard/core/internal";
import { type RequestOptions, redactUrl } from "@skillyard/transfer";

/** A site that is asked for skills. */
export interface WebSite {
  /** Without user and password. */
  url: URL;
  origin: Origin;
  context: SourceContext;
  /** Puts the login back into an address of the site's own origin. */
  withLogin(address: URL): string;
  options: RequestOptions;
}

/** Takes the credentials out of an address, so that they reach neither a lock file nor another host. */
export function openSite(location: string, context: SourceContext): WebSite {
  const url = URL.parse(location);
  if (!url) {
    throw new SkillyardError("bad-url", `"${redactUrl(location)}" is not a valid address.`, {
      fix: "Give an address such as https://example.com.",
    });
  }
  const { username, password } = url;
  Object.assign(url, { username: "", password: "", hash: "" });
  const address = url.pathname === "/" ? url.href.replace(/\/(?=\?|$)/, "") : url.href;
  return {
    url,
    origin: { source: "well-known", location: splitAddress(address).shown },
    context,
    withLogin: (address) =>
      (address.origin === url.origin ? Object.assign(new URL(address), { username, password }) : address).href,
    options: { timeoutMs: context.timeoutMs, signal: context.signal, onProgress: context.onProgress },
  };
}
