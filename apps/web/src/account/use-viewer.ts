import type { User } from "@skillyard/team/api";
import { useTab } from "./tab.js";

/** Who is looking at a page, for its wording. What they may do is the server's to say. */
export function useViewer(): { name: User["name"] | undefined; isAdmin: boolean; isReviewer: boolean } {
  const tab = useTab();
  const { name, roles = [] }: Partial<User> = "user" in tab ? tab.user : {};
  return { name, isAdmin: roles.includes("admin"), isReviewer: roles.includes("skill_reviewer") };
}
