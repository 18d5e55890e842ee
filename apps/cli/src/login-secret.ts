import { SkillyardError } from "@skillyard/core";
import type { LoginSecret, loginMethods } from "@skillyard/team";
import { openInBrowser } from "./terminal/browser.js";
import { askText, isInteractive } from "./terminal/confirm.js";
import { warn } from "./terminal/output.js";
import { readStdin } from "./terminal/stdin.js";

/** The options of `login`. */
export interface LoginFlags {
  token?: string;
  name?: string;
  browser?: boolean;
}

const IN_BROWSER: LoginSecret = {
  confirmAt({ url, code }) {
    warn(`Open this in a browser, on any machine, and confirm the code ${code}:\n  ${url}\nWaiting…`);
    if (isInteractive()) openInBrowser(url);
  },
};

/** What to log in with: from the flags, the environment, the terminal or stdin, in that order. */
export async function secretFor(url: string, flags: LoginFlags, methodsOf: typeof loginMethods): Promise<LoginSecret> {
  const { name, browser } = flags;
  if ([flags.token, name, browser].filter((flag) => flag !== undefined).length > 1) {
    const fix = "Give one of --token, --name and --browser.";
    throw new SkillyardError("usage", "More than one way to log in was given.", { fix });
  }
  if (browser) return IN_BROWSER;
  const token = flags.token ?? (name === undefined ? process.env.SKILLYARD_TOKEN || undefined : undefined);
  if (token !== undefined) return { token };
  if (isInteractive()) {
    if (name === undefined && (await methodsOf(url)).signOn) return IN_BROWSER;
    return { name: name ?? (await askText("Name")), password: await askText("Password", { hidden: true }) };
  }
  const what = name === undefined ? "token" : "password";
  const usage = `skillyard login ${url}${name === undefined ? "" : " --name NAME"} < ${what}.txt`;
  const text = (await readStdin({ what, usage, limit: 8192 })).replace(/\r?\n$/, "");
  if (text !== "") return name === undefined ? { token: text } : { name, password: text };
  const fix = `For example: ${usage}, or skillyard login ${url} --browser`;
  throw new SkillyardError("usage", `The ${what} is missing.`, { fix });
}
