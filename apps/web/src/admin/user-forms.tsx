import type { LoginMethods, User } from "@skillyard/team/api";
import { isFromGroups } from "../account/methods.js";
import { checkLogin } from "../api/client.js";
import { request } from "../api/request.js";
import { Ask } from "../ui/dialog.js";
import { Check, Field, textOf } from "../ui/forms.js";
import { Notice } from "../ui/states.js";

const ROLES = [
  { role: "skill_reviewer", label: "Reviewer", hint: "Approves or rejects other people's skills." },
  { role: "admin", label: "Admin", hint: "Publishes skills, and manages users and settings." },
] as const;

function rolesOf(form: FormData): string[] {
  return ["member", ...form.getAll("roles").map(String)];
}

function create(form: FormData): Promise<User> {
  return request("POST", "/users", {
    name: textOf(form, "name"),
    password: textOf(form, "password"),
    roles: rolesOf(form),
  });
}

/** Sends only what differs from the user as shown, so that another admin's changes stand. */
function update(shown: User, form: FormData): Promise<User> {
  const before: string[] = shown.roles;
  const after = rolesOf(form);
  const disabled = form.has("disabled");
  return request("PATCH", `/users/${shown.id}`, {
    addRoles: after.filter((role) => !before.includes(role)),
    removeRoles: before.filter((role) => !after.includes(role)),
    disabled: disabled === shown.disabled ? undefined : disabled,
    password: textOf(form, "password") || undefined,
  });
}

/** Adds a user who logs in with a password. */
export function AddUser({ methods }: { methods: LoginMethods }) {
  return (
    <Ask label="Add user" look="primary" title="Add a user" run={create}>
      {methods.signOn && <p className="muted">People who use single sign-on get an account when they first log in.</p>}
      <Field label="Name" name="name" autoComplete="off" autoCapitalize="none" required />
      <Field
        label="Password"
        name="password"
        type="password"
        autoComplete="new-password"
        hint="At least 10 characters. They can change it once they are in."
        required
      />
      <Roles methods={methods} />
    </Ask>
  );
}

/** Changes a user's roles and password, or disables them. `isSelf` is for the admin's own account. */
export function EditUser({ user, methods, isSelf }: { user: User; methods: LoginMethods; isSelf: boolean }) {
  return (
    <Ask
      label="Edit"
      title={`Edit ${user.name}`}
      submit="Save"
      run={(form) => update(user, form)}
      onDone={() => isSelf && checkLogin()}
    >
      {isSelf && (
        <Notice tone="warn">
          This is your own account. If you stop being an admin or disable it, only another admin can undo that.
        </Notice>
      )}
      <Roles user={user} methods={methods} />
      {methods.password && !isSelf && !(methods.signOn && user.signedOnAt) && (
        <Field
          label="New password"
          name="password"
          type="password"
          autoComplete="new-password"
          hint="Leave it empty to keep theirs."
        />
      )}
      <Check
        label="Disabled"
        name="disabled"
        hint="They cannot log in, and their tokens are revoked."
        defaultChecked={user.disabled}
      />
    </Ask>
  );
}

function Roles({ user, methods }: { user?: User; methods: LoginMethods }) {
  return (
    <fieldset className="stack tight">
      <legend>Roles</legend>
      {ROLES.map(({ role, label, hint }) => (
        <Check
          key={role}
          label={label}
          name="roles"
          value={role}
          hint={isFromGroups(role, user, methods) ? `${hint} Their groups set this again at each sign-on.` : hint}
          defaultChecked={user?.roles.includes(role)}
        />
      ))}
    </fieldset>
  );
}
