import type { AuditRule } from "@skillyard/core";
import { unlessWarned } from "../../kit.js";
import { hostPattern } from "./hosts.js";

const SITES = ["pastebin.com", "hastebin.com", "dpaste.org", "dpaste.com", "paste.ee", "termbin.com", "rentry.co"];
const SITE = hostPattern(SITES);

/** Paste sites. */
export const pastebin: AuditRule = {
  id: "pastebin",
  severity: "warn",
  description: "References a paste site",
  consequence: "Your data could be published there, or a stranger's code fetched from there.",
  help: "Names a paste site, where anyone can leave code or collect data without an account. A warning against one is harmless.",
  keywords: SITES,
  check: (file) => unlessWarned(file, file.search(SITE)),
};
