import { lookup } from "node:dns/promises";
import { BlockList, isIP } from "node:net";
import type { FetchLike } from "@modelcontextprotocol/client";
import type { Grant } from "@skillyard/core";
import { coversHost, destinationOf } from "@skillyard/core/internal";
import { proxiedFetch } from "@skillyard/transfer/internal/proxy";
import type { Failures } from "../failures.js";
import { metered } from "../metered.js";

// Less than another process waits for its turn to renew a token.
const REQUEST_MS = 20_000;

/** From far to near. A server may send us to its own zone, or farther away. */
const ZONES = [
  ["10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"],
  ["0.0.0.0/8", "127.0.0.0/8", "::/127"],
  ["169.254.0.0/16", "fe80::/10"],
].map((ranges) => {
  const zone = new BlockList();
  for (const [address = "", bits] of ranges.map((range) => range.split("/")))
    zone.addSubnet(address, Number(bits), familyOf(address));
  return zone;
});
const THIS_MACHINE = 1;

/** Where the login of one server may go, and how it gets there. */
export interface Reach {
  /** Throws unless the address may be fetched, or opened in a browser. */
  check(url: URL): Promise<void>;
  /** Sends none of the server's own `headers`, and follows no redirect. */
  fetch: FetchLike;
}

/** Every address of a login comes from the server, and is held to the skill's hosts and to the server's own zone. */
export function reachFrom(server: URL, { hosts }: Grant, failures: Failures): Reach {
  async function check(url: URL): Promise<void> {
    if (!/^https?:$/.test(url.protocol) || url.username || url.password)
      throw failures.unsafeLogin(`${url.protocol}//${url.host}`, "is no plain https address");
    const destination = destinationOf(url);
    if (hosts && !coversHost(hosts, destination)) throw failures.unlisted(destination, "has its login at");
    if (url.origin === server.origin) return;

    const [theirs, its] = await Promise.all([zonesOf(url), zonesOf(server)]);
    if (url.protocol === "http:" && !theirs.every((zone) => zone === THIS_MACHINE))
      throw failures.unsafeLogin(url.origin, "is not encrypted");
    const isNamed = coversHost(hosts?.filter((host) => !host.includes("*")) ?? [], destination);
    if (!isNamed && Math.max(...theirs) > Math.min(...its)) throw failures.inwardLogin(destination);
  }

  return {
    check,
    async fetch(input, init) {
      const url = new URL(input);
      await check(url);
      const response = await proxiedFetch(url, {
        ...init,
        redirect: "manual",
        signal: AbortSignal.timeout(REQUEST_MS),
      }).catch((error: unknown) => Promise.reject(failures.loginUnreachable(url.host, error)));
      return metered(response, failures.oversized);
    },
  };
}

/** Indexes into `ZONES`, with -1 for the internet, and for a name that only a proxy can look up. */
async function zonesOf({ hostname }: URL): Promise<number[]> {
  const host = hostname.replace(/^\[|\]$/g, "");
  if (/(?:^|\.)localhost\.?$/.test(host)) return [THIS_MACHINE];
  const found = isIP(host) ? [{ address: host }] : await lookup(host, { all: true }).catch(() => []);
  const zones = found.map(({ address }) => ZONES.findIndex((zone) => zone.check(address, familyOf(address))));
  return zones.length > 0 ? zones : [-1];
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return address.includes(":") ? "ipv6" : "ipv4";
}
