import { type Host, SkillyardError } from "@skillyard/core";
import type { Runtime } from "./runtime.js";

/** Stands for a client's machine, of which nothing is known. */
export const UNKNOWN_HOST: Host = { os: "linux", home: "~", env: {}, which: () => undefined };

/** What a runtime for remote clients has in place of all that would act on this machine, or describe it. */
export const REMOTE_MEMBERS = {
  run: refusing("run scripts"),
  tools: refusing("start tools"),
  call: refusing("call tools"),
  login: refusing("keep logins"),
  logout: refusing("keep logins"),
  installs: refusing("install or remove skills"),
  planDependencies: refusing("install dependencies"),
  installDependencies: refusing("install dependencies"),
  reviews: refusing("keep reviews"),
  allow: refusing("whitelist skills"),
  exposure: refusing("look into agents' folders"),
  choose: refusing("switch skills off"),
  sources: async () => ({ sources: [] }),
} satisfies Partial<Runtime>;

function refusing(what: string): () => Promise<never> {
  return async () => {
    throw new SkillyardError("read-only", `This server does not ${what} for its clients.`, {
      fix: "Do that on your own machine, with the skillyard command.",
    });
  };
}
