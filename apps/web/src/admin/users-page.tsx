import type { LoginMethods, User } from "@skillyard/team/api";
import { useState } from "react";
import { ROLE_NAMES, useMethods } from "../account/methods.js";
import { useTab } from "../account/tab.js";
import { usePage } from "../api/queries.js";
import { request } from "../api/request.js";
import { Badge } from "../ui/badge.js";
import { Copyable } from "../ui/copyable.js";
import { Ask } from "../ui/dialog.js";
import { type Filter, Filters, NoMatch, useFilters } from "../ui/filters.js";
import { Heading } from "../ui/layout.js";
import { Paged } from "../ui/paged.js";
import { Loaded } from "../ui/states.js";
import { Time } from "../ui/values.js";
import { AddUser, EditUser } from "./user-forms.js";

const FILTERS: Filter[] = [
  { name: "role", label: "Role", values: { skill_reviewer: "reviewer", admin: "admin" } },
  { name: "status", label: "Status", values: ["active", "disabled"] },
];
const WITH_SIGN_ON: Filter[] = [
  ...FILTERS,
  { name: "login", label: "Logs in by", values: { password: "password", "sign-on": "single sign-on" } },
];

/** Everyone who has an account, for admins. */
export function UsersPage() {
  const query = usePage<User>("/users", useFilters(WITH_SIGN_ON));
  return (
    <Loaded query={useMethods()}>
      {(methods) => (
        <>
          <Heading title="Users" lead="Every user is a member, who can use the team's skills and write their own.">
            {methods.password && <AddUser methods={methods} />}
          </Heading>
          <Filters placeholder="Part of a name" filters={methods.signOn ? WITH_SIGN_ON : FILTERS} />
          <Paged query={query} empty={<NoMatch title="No user matches" />}>
            {(user) => <UserRow key={user.id} user={user} methods={methods} />}
          </Paged>
        </>
      )}
    </Loaded>
  );
}

function UserRow({ user, methods }: { user: User; methods: LoginMethods }) {
  const tab = useTab();
  const isSelf = "user" in tab && tab.user.id === user.id;
  const [link, setLink] = useState<{ url: string }>();
  if (link && tab.state !== "in") setLink(undefined);
  return (
    <li>
      <div className="grow">
        <strong>{user.name}</strong>
        <p className="muted">
          Added <Time at={user.createdAt} />
          {user.signedOnAt && (
            <>
              {" "}
              · last signed on <Time at={user.signedOnAt} />
            </>
          )}
        </p>
        {link && <Copyable label={`Link for ${user.name}`} hint="It works once, within a day." text={link.url} />}
      </div>
      <div className="row">
        {user.disabled && <Badge of="disabled" />}
        {user.roles.map((role) => (
          <Badge key={role} of={role} label={ROLE_NAMES[role]} />
        ))}
        {methods.signOn && !isSelf && !user.disabled && (
          <Ask
            label={user.signedOnAt ? "Link again" : "Link"}
            title={`Link ${user.name} to single sign-on`}
            submit="Make link"
            run={() => request<{ url: string }>("POST", `/users/${user.id}/link`)}
            onDone={setLink}
          >
            <p>
              Whoever signs on with the link gets this account, so send it to {user.name} alone. The account's{" "}
              {user.signedOnAt ? "earlier sign-on" : "password"} and tokens then stop working.
            </p>
          </Ask>
        )}
        <EditUser user={user} methods={methods} isSelf={isSelf} />
      </div>
    </li>
  );
}
