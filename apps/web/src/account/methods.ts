import type { LoginMethods, Role, User } from "@skillyard/team/api";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { METHODS_KEY } from "../api/client.js";
import { readMethods } from "../api/request.js";

/** How people log in to this server. */
export function useMethods(): UseQueryResult<LoginMethods> {
  return useQuery({
    queryKey: METHODS_KEY,
    queryFn: ({ signal }) => readMethods(signal),
  });
}

/** What the pages call each role. */
export const ROLE_NAMES: Record<Role, string> = { member: "member", skill_reviewer: "reviewer", admin: "admin" };

/** Whether a user's groups decide one of their roles. */
export function isFromGroups(role: Role, user: User | undefined, methods: LoginMethods): boolean {
  return Boolean(user?.signedOnAt && methods.signOn?.managedRoles.includes(role));
}
