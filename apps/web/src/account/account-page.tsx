import type { User } from "@skillyard/team/api";
import { useState } from "react";
import { useChange } from "../api/queries.js";
import { request } from "../api/request.js";
import { Ask } from "../ui/dialog.js";
import { Field, textOf } from "../ui/forms.js";
import { Heading } from "../ui/layout.js";
import { Notice, Problem } from "../ui/states.js";
import { NameAndPassword } from "./entrance.js";
import { logOut } from "./login.js";
import { ROLE_NAMES, useMethods } from "./methods.js";
import { NewPassword, newPasswordOf } from "./new-password.js";
import { linkAccount } from "./sign-on.js";
import { Tokens } from "./tokens.js";

async function changePassword(form: FormData): Promise<void> {
  await request("POST", "/auth/password", { current: textOf(form, "current"), password: newPasswordOf(form) });
}

/** The user's own password, tokens and login. */
export function AccountPage({ user }: { user: User }) {
  const [isChanged, setChanged] = useState(false);
  const { data: methods } = useMethods();
  const hasPassword = methods?.password && !user.signedOnAt;
  const roles = user.roles.map((role) => ROLE_NAMES[role]).join(", ");
  const leave = useChange(logOut);
  return (
    <>
      <Heading title="Your account" lead={`${user.name} · ${roles}${user.signedOnAt ? " · single sign-on" : ""}`}>
        {hasPassword && methods.signOn && (
          <Ask label="Use single sign-on" title="Use single sign-on" submit="Sign on and link" run={linkAccount}>
            <p>
              You keep your name, skills and tokens. Single sign-on replaces your password
              {methods.signOn.managedRoles.length > 0 && ", and your groups decide your roles"}.
            </p>
            <NameAndPassword name={user.name} />
          </Ask>
        )}
        {hasPassword && (
          <Ask
            label="Change password"
            title="Change your password"
            run={changePassword}
            onDone={() => setChanged(true)}
          >
            <Field label="Current password" name="current" type="password" autoComplete="current-password" required />
            <NewPassword label="New password" />
          </Ask>
        )}
        <button type="button" onClick={() => leave.mutate()}>
          Log out
        </button>
      </Heading>
      <Problem error={leave.error} />
      {isChanged && <Notice tone="good">Your password is changed.</Notice>}
      <Tokens />
    </>
  );
}
