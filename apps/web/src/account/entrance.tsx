import type { Login } from "@skillyard/team/api";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { request } from "../api/request.js";
import { Dialog } from "../ui/dialog.js";
import { Field, Form, textOf } from "../ui/forms.js";
import { Heading } from "../ui/layout.js";
import { Notice } from "../ui/states.js";
import { enter } from "./login.js";
import { NewPassword, newPasswordOf } from "./new-password.js";

function Entrance({ title, lead, children }: { title: string; lead: string; children: ReactNode }) {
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

/** Logs in. With a `name`, as that user only. */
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
    </Form>
  );
}

/** What every address shows to someone who is not logged in. */
export function LoginPage() {
  return (
    <Entrance title="Log in" lead="Your team's skills, reviewed and in one place.">
      <LoginForm />
      <small>No account? Ask an admin. A new server prints a link that creates the first one.</small>
    </Entrance>
  );
}

/** What a tab shows in place of its pages while they wait for their user. */
export function LoginAgain({ name }: { name: string }) {
  return (
    <Dialog title="Your login has ended">
      <title>Log in · Skillyard</title>
      <div className="stack">
        <p>Log in, here or in another tab, and what you were doing goes on. It is discarded if someone else logs in.</p>
        <LoginForm name={name} />
        <a href="/">Log in as someone else</a>
      </div>
    </Dialog>
  );
}

/** Creates the first admin. The token is in the fragment, which browsers send nowhere. */
export function SetupPage() {
  const [, navigate] = useLocation();
  const token = window.location.hash.slice(1);
  const change = useMutation({
    mutationFn: (form: FormData) =>
      request<Login>("POST", "/auth/setup", { token, name: textOf(form, "name"), password: newPasswordOf(form) }),
    onSuccess(login) {
      enter(login);
      navigate("/", { replace: true });
    },
  });
  return (
    <Entrance title="Set up this server" lead="Create the first admin, who can then add everyone else.">
      {token ? (
        <Form change={change} submit="Create admin">
          <Field label="Name" name="name" autoComplete="username" autoCapitalize="none" required />
          <NewPassword label="Password" />
        </Form>
      ) : (
        <Notice tone="warn">
          This link lacks its token. Open the whole link that the server printed at its start.
        </Notice>
      )}
    </Entrance>
  );
}
