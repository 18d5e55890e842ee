import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { request } from "../api/request.js";
import { textOf } from "../ui/forms.js";
import { Problem } from "../ui/states.js";

/** What a sign-on is for, besides logging in. */
interface Intent {
  setupToken?: string;
  linkToken?: string;
  isNew?: boolean;
  fresh?: boolean;
}

const RETURN_KEY = "after-sign-on";

/** Where a tab that was opened only to sign on ends up. */
export const SIGNED_ON = "/sign-on?done";

/** Leaves for the provider. The tab itself remembers where to go on, so no link can choose that. */
export async function beginSignOn(intent: Intent, returnTo = placeToReturn()): Promise<void> {
  const { url } = await request<{ url: string }>("POST", "/auth/sign-on", intent);
  sessionStorage.setItem(RETURN_KEY, returnTo);
  window.location.assign(url);
}

/** Proves an account by its name and password, and signs on to link it. */
export async function linkAccount(form: FormData): Promise<void> {
  const proof = { name: textOf(form, "name"), password: textOf(form, "password") };
  await beginSignOn(await request<{ linkToken: string }>("POST", "/auth/link", proof));
}

/** The address in these pages at which the user was before they signed on. */
export function placeToReturn(): string {
  const { pathname, search, hash } = window.location;
  if (pathname === "/sign-on") return sessionStorage.getItem(RETURN_KEY) ?? "/";
  // Two slashes would name another site.
  return /^\/(?:setup$|link$|\/)/.test(pathname) ? "/" : pathname + search + hash;
}

/** A button that leaves for the provider. */
export function SignOnButton({
  look = "primary",
  children,
  ...intent
}: Intent & { look?: string; children: ReactNode }) {
  const change = useMutation({ mutationFn: () => beginSignOn(intent) });
  return (
    <>
      <button type="button" className={look} disabled={change.isPending} onClick={() => change.mutate()}>
        {children}
      </button>
      <Problem error={change.error} />
    </>
  );
}
