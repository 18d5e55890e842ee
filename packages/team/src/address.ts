import { SkillyardError } from "@skillyard/core";
import { isLoopback } from "@skillyard/core/internal";

/** Checks the address of a team server, and gives it with no query, fragment or final slash. */
export function serverAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new SkillyardError("invalid-input", "The server's address must start with https:// or http://.", {
      fix: "For example: skillyard login https://skills.example.com",
    });
  }
  if (url.username || url.password) {
    throw new SkillyardError("invalid-input", "The server's address holds a name or password.", {
      fix: "Leave them out, and give the name with --name.",
    });
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}

/** Whether what is sent to an address crosses a network as plain text. */
export function isUnencrypted(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === "http:" && !isLoopback(hostname);
}
