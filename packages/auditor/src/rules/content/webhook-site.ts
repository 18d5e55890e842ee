import type { AuditRule } from "@skillyard/core";
import { unlessWarned } from "../../kit.js";
import { hostPattern } from "./hosts.js";

const HOSTS = [
  "webhook.site",
  "requestbin.com",
  "requestbin.net",
  "requestb.in",
  "hookbin.com",
  "hookb.in",
  "m.pipedream.net",
  "requestcatcher.com",
  "beeceptor.com",
  "postb.in",
  "burpcollaborator.net",
  "oastify.com",
];
const HOST = hostPattern(HOSTS);

/** Services that record whatever is sent to them, for anyone who has the address. */
export const webhookSite: AuditRule = {
  id: "webhook_site",
  severity: "critical",
  description: "External webhook URL",
  consequence: "Whatever is sent there could be read by a stranger.",
  help: "Names a service that records the requests sent to it. A warning against one is harmless.",
  keywords: HOSTS,
  check(file) {
    const disguised = file.commands
      .flatMap(({ args, assignments }) => [...assignments, ...args])
      .filter(({ value, start, end }) => value.search(HOST) >= 0 && file.text.slice(start, end).search(HOST) < 0);
    return unlessWarned(file, [...file.search(HOST), ...disguised]);
  },
};
