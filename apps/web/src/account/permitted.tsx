import type { Role, User } from "@skillyard/team/api";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { Heading } from "../ui/layout.js";
import { hasRole } from "./login.js";

const FOR_ADMINS = { roles: ["admin"], who: "admins" } satisfies Audience;

interface Audience {
  roles: Role[];
  who: string;
}

/** The pages that not every member can use, by the first part of their address. */
const AUDIENCES = new Map<string, Audience>([
  ["users", FOR_ADMINS],
  ["withdrawn", FOR_ADMINS],
  ["log", FOR_ADMINS],
  ["settings", FOR_ADMINS],
  ["reviews", { roles: ["skill_reviewer", "admin"], who: "reviewers and admins" }],
]);

/** Stands in for a page that the user's roles cannot use, so that none of its controls is offered. */
export function Permitted({ user, children }: { user: User; children: ReactNode }) {
  const [path] = useLocation();
  const audience = AUDIENCES.get(path.toLowerCase().split("/")[1] ?? "");
  if (!audience || hasRole(user, ...audience.roles)) return children;
  return (
    <Heading
      title={`This page is for ${audience.who}`}
      lead={
        <>
          You do not have that role now. Ask an admin for it, or <Link href="/">go to the start page</Link>.
        </>
      }
    />
  );
}
