import type { User } from "@skillyard/team/api";
import { useState } from "react";
import { useChange } from "../api/queries.js";
import { request } from "../api/request.js";
import { Ask } from "../ui/dialog.js";
import { Field, textOf } from "../ui/forms.js";
import { Heading } from "../ui/layout.js";
import { Notice, Problem } from "../ui/states.js";
import { logOut } from "./login.js";
import { NewPassword, newPasswordOf } from "./new-password.js";
import { Tokens } from "./tokens.js";

async function changePassword(form: FormData): Promise<void> {
  await request("POST", "/auth/password", { current: textOf(form, "current"), password: newPasswordOf(form) });
}

/** The user's own password, tokens and login. */
export function AccountPage({ user }: { user: User }) {
  const [isChanged, setChanged] = useState(false);
  const leave = useChange(logOut);
  return (
    <>
      <Heading title="Your account" lead={`${user.name} · ${user.roles.join(", ")}`}>
        <Ask label="Change password" title="Change your password" run={changePassword} onDone={() => setChanged(true)}>
          <Field label="Current password" name="current" type="password" autoComplete="current-password" required />
          <NewPassword label="New password" />
        </Ask>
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
