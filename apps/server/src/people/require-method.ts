import { httpError } from "../http.js";
import type { Methods, SignOnOptions } from "./methods.js";

/** Refuses whatever takes or sets a password, if passwords are switched off. */
export function requirePasswordLogin({ passwordLogin }: Methods): void {
  if (passwordLogin) return;
  const fix = "Use single sign-on. For a laptop, `skillyard login URL --browser` does that.";
  throw httpError(403, "passwords-off", "This server does not use passwords.", fix);
}

/** The options of single sign-on, if it is on. */
export function requireSignOn({ signOn }: Methods): SignOnOptions {
  if (signOn) return signOn;
  throw httpError(403, "sign-on-off", "This server has no single sign-on.", "Log in with a name and password.");
}
