import type { Login, LoginMethods, User } from "@skillyard/team/api";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { request } from "../api/request.js";
import { Dialog } from "../ui/dialog.js";
import { Field, Form, textOf } from "../ui/forms.js";
import { Heading } from "../ui/layout.js";
import { Loaded, Notice } from "../ui/states.js";
import { enter } from "./login.js";
import { useMethods } from "./methods.js";
import { NewPassword, newPasswordOf } from "./new-password.js";
import { SignOnButton } from "./sign-on.js";

/** The frame of a page that needs no login. */
export function Entrance({ title, lead, children }: { title: string; lead: string; children: ReactNode }) {
  return (
    <main className="entrance">
      <p className="brand">
        <img src="/icon.svg" alt="" /> Skillyard
      </p>
      <div className="card stack">
        <Heading title={title} lead={lead} />
        {children}
      </div>
    </main>
  );
}

/** The fields that prove an account. With a `name`, that account only. */
export function NameAndPassword({ name }: { name?: string | undefined }) {
  return (
    <>
      <Field
        label="Name"
        name="name"
        autoComplete="username"
        autoCapitalize="none"
        defaultValue={name}
        readOnly={name !== undefined}
        required
      />
      <Field label="Password" name="password" type="password" autoComplete="current-password" required />
    </>
  );
}

function LoginForm({ name }: { name?: string }) {
  const change = useMutation({
    mutationFn: (form: FormData) =>
      request<Login>("POST", "/auth/login", { name: textOf(form, "name"), password: textOf(form, "password") }),
    onSuccess: enter,
    // The form holds a password.
    gcTime: 0,
  });
  return (
    <Form change={change} submit="Log in">
      <NameAndPassword name={name} />
    </Form>
  );
}

/** What every address shows to someone who is not logged in. */
export function LoginPage() {
  return (
    <Entrance title="Log in" lead="Your team's skills, reviewed and in one place.">
      <Loaded query={useMethods()}>
        {(methods) => (
          <>
            {methods.signOn && <SignOnButton>Log in with single sign-on</SignOnButton>}
            {methods.signOn && methods.password && <p className="or">or</p>}
            {methods.password && <LoginForm />}
            <Newcomers {...methods} />
          </>
        )}
      </Loaded>
    </Entrance>
  );
}

function Newcomers({ hasAdmin, signOn }: LoginMethods) {
  if (hasAdmin) return signOn ? null : <small>No account? Ask an admin.</small>;
  return (
    <small>
      This server has no admin yet.{" "}
      {signOn?.managedRoles.includes("admin")
        ? "Whoever signs on from the admins' group becomes one."
        : "The link that it printed at its start creates one."}
    </small>
  );
}

/** What a tab shows in place of its pages while they wait for their user. */
export function LoginAgain({ user }: { user: User }) {
  return (
    <Dialog title="Your login has ended">
      <title>Log in · Skillyard</title>
      <div className="stack">
        <p>Log in, here or in another tab, and what you were doing goes on. It is discarded if someone else logs in.</p>
        <Loaded query={useMethods()}>
          {({ password, signOn }) =>
            password && !(signOn && user.signedOnAt) ? (
              <LoginForm name={user.name} />
            ) : (
              // Leaving for the provider would lose the work that this tab holds.
              <a className="button primary" href="/sign-on?again" target="_blank" rel="noopener">
                Sign on in a new tab
              </a>
            )
          }
        </Loaded>
        <a href="/">Log in as someone else</a>
      </div>
    </Dialog>
  );
}

/** Creates the first admin. The token is in the fragment, which browsers send nowhere. */
export function SetupPage() {
  const [, navigate] = useLocation();
  const methods = useMethods();
  const token = window.location.hash.slice(1);
  const change = useMutation({
    mutationFn: (form: FormData) =>
      request<Login>("POST", "/auth/setup", { token, name: textOf(form, "name"), password: newPasswordOf(form) }),
    onSuccess(login) {
      enter(login);
      navigate("/", { replace: true });
    },
    onError: () => methods.refetch(),
    gcTime: 0,
  });
  if (methods.data?.hasAdmin)
    return (
      <Entrance title="This server is set up" lead="The link has been used. Log in, or ask the admin for an account.">
        <Link className="button primary" href="/" replace>
          Go on
        </Link>
      </Entrance>
    );
  return (
    <Entrance title="Set up this server" lead="Create the first admin, who can then add everyone else.">
      {token ? (
        <Loaded query={methods}>
          {({ password, signOn }) => (
            <>
              {signOn?.managedRoles.includes("admin") ? (
                <SignOnButton>Sign on from the admins' group</SignOnButton>
              ) : (
                signOn && <SignOnButton setupToken={token}>Sign on as the first admin</SignOnButton>
              )}
              {signOn && password && <p className="or">or</p>}
              {password && (
                <Form change={change} submit="Create admin">
                  <Field label="Name" name="name" autoComplete="username" autoCapitalize="none" required />
                  <NewPassword label="Password" />
                </Form>
              )}
            </>
          )}
        </Loaded>
      ) : (
        <Notice tone="warn">This link is cut short. Open the whole link that the server printed at its start.</Notice>
      )}
    </Entrance>
  );
}
