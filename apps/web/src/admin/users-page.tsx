import type { Role, User } from "@skillyard/team/api";
import { usePage } from "../api/queries.js";
import { request } from "../api/request.js";
import { Badge } from "../ui/badge.js";
import { Ask } from "../ui/dialog.js";
import { Check, Field, textOf } from "../ui/forms.js";
import { Heading } from "../ui/layout.js";
import { Paged } from "../ui/paged.js";
import { Empty } from "../ui/states.js";
import { Time } from "../ui/values.js";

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

/** Everyone who has an account, for admins. */
export function UsersPage() {
  const query = usePage<User>("/users");
  return (
    <>
      <Heading title="Users" lead="Every user is a member, who can use the team's skills and write their own.">
        <Ask label="Add user" look="primary" title="Add a user" run={create}>
          <Field label="Name" name="name" autoComplete="off" autoCapitalize="none" required />
          <Field
            label="Password"
            name="password"
            type="password"
            autoComplete="new-password"
            hint="They can change it once they are in."
            required
          />
          <Roles roles={[]} />
        </Ask>
      </Heading>
      <Paged query={query} empty={<Empty title="No users on this page" />}>
        {(user) => (
          <li key={user.id}>
            <div className="grow">
              <strong>{user.name}</strong>
              <p className="muted">
                Added <Time at={user.createdAt} />
              </p>
            </div>
            <div className="row">
              {user.disabled && <Badge of="disabled" />}
              {user.roles.map((role) => (
                <Badge key={role} of={role} />
              ))}
              <Ask label="Edit" title={`Edit ${user.name}`} submit="Save" run={(form) => update(user, form)}>
                <Roles roles={user.roles} />
                <Field
                  label="New password"
                  name="password"
                  type="password"
                  autoComplete="new-password"
                  hint="Leave it empty to keep theirs."
                />
                <Check
                  label="Disabled"
                  name="disabled"
                  hint="They cannot log in, and their tokens stop working."
                  defaultChecked={user.disabled}
                />
              </Ask>
            </div>
          </li>
        )}
      </Paged>
    </>
  );
}

function Roles({ roles }: { roles: Role[] }) {
  return (
    <fieldset className="stack tight">
      <legend>Roles</legend>
      <Check
        label="Reviewer"
        name="roles"
        value="skill_reviewer"
        hint="Approves or rejects other people's skills."
        defaultChecked={roles.includes("skill_reviewer")}
      />
      <Check
        label="Admin"
        name="roles"
        value="admin"
        hint="Publishes skills, and manages users and settings."
        defaultChecked={roles.includes("admin")}
      />
    </fieldset>
  );
}
