import type { Role, User } from "@skillyard/team/api";
import { httpError } from "../http.js";

const HOLDERS: Record<Role, string> = { member: "a member", skill_reviewer: "a reviewer", admin: "an admin" };

/** Refuses a user who lacks a role. No role implies another: an admin is not a reviewer. */
export function requireRole(user: User, role: Role): void {
  if (user.roles.includes(role)) return;
  const fix = user.roles.includes("admin")
    ? "Ask one, or give yourself that role under Users."
    : "Ask one, or ask an admin to give you that role.";
  throw httpError(403, "forbidden", `Only ${HOLDERS[role]} can do this, and you are not one.`, fix);
}
