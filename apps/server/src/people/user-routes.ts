import type { OpenAPIHono } from "@hono/zod-openapi";
import { Paging, pageOf, ROLES, User } from "@skillyard/team/api";
import * as z from "zod";
import type { Context, Env } from "../context.js";
import { createRouter, httpError, jsonBody, jsonOf, paginate, routesWith } from "../http.js";
import { signsOn } from "./methods.js";
import { ownOrigin } from "./origin.js";
import { hashPassword, NewPassword } from "./passwords.js";
import { requirePasswordLogin, requireSignOn } from "./require-method.js";
import { requireRole } from "./roles.js";
import { issueLink } from "./sign-on/links.js";
import { addUser, changeUser, hasAdmin, requireUser, UserName, userOf } from "./users.js";

const route = routesWith({ tags: ["People"] });
const Roles = z.array(z.enum(ROLES));

const UserChange = z
  .strictObject({
    roles: Roles.describe("Replaces all of the user's roles"),
    addRoles: Roles.describe("Gives these roles, and leaves the others as they are"),
    removeRoles: Roles.describe("Takes these roles away, and leaves the others as they are"),
    disabled: z.boolean(),
    password: NewPassword,
  })
  .partial()
  .refine(
    ({ roles, addRoles, removeRoles }) => !(roles && (addRoles || removeRoles)),
    "send either roles, or addRoles and removeRoles",
  )
  .refine(
    ({ addRoles, removeRoles }) => !addRoles?.some((role) => removeRoles?.includes(role)),
    "a role cannot be both added and removed",
  );

const UserQuery = Paging.extend({
  q: z.string().max(200).optional().describe("Part of a name, in any case"),
  role: z.enum(ROLES).optional(),
  status: z.enum(["active", "disabled"]).optional(),
  login: z.enum(["password", "sign-on"]).optional(),
});

function matches(user: User, { q = "", role = "member", status, login }: z.infer<typeof UserQuery>): boolean {
  return (
    user.name.toLowerCase().includes(q.trim().toLowerCase()) &&
    user.roles.includes(role) &&
    status !== (user.disabled ? "active" : "disabled") &&
    login !== (user.signedOnAt ? "password" : "sign-on")
  );
}

/** The routes on which admins manage users. */
export function userRoutes({ store, options }: Context): OpenAPIHono<Env> {
  const router = createRouter();

  router.openapi(
    route("get", "/users", "List the users (admin)", {
      request: { query: UserQuery },
      responses: { 200: jsonOf(pageOf(User)) },
    }),
    async (c) => {
      requireRole(c.var.user, "admin");
      const rows = await store.db.selectFrom("users").selectAll().orderBy("name_key").execute();
      const query = c.req.valid("query");
      const users = rows.map(userOf).filter((user) => matches(user, query));
      return c.json(paginate(users, query), 200);
    },
  );

  router.openapi(
    route("post", "/users", "Add a user (admin)", {
      request: jsonBody(z.object({ name: UserName, password: NewPassword, roles: Roles.default([]) })),
      responses: { 201: jsonOf(User) },
    }),
    async (c) => {
      requireRole(c.var.user, "admin");
      requirePasswordLogin(options);
      const { name, password, roles } = c.req.valid("json");
      const passwordHash = await hashPassword(password);
      const user = await store.write("people", (trx) => addUser(trx, c.var.user.name, { name, passwordHash, roles }));
      return c.json(user, 201);
    },
  );

  router.openapi(
    route("patch", "/users/{id}", "Change a user's roles or password, or disable them (admin)", {
      request: {
        params: z.object({ id: z.uuid() }),
        ...jsonBody(UserChange),
      },
      responses: { 200: jsonOf(User) },
    }),
    async (c) => {
      const actor = c.var.user;
      requireRole(actor, "admin");
      const { id } = c.req.valid("param");
      const { password, ...change } = c.req.valid("json");
      if (password !== undefined) requirePasswordLogin(options);
      // Otherwise whoever holds an admin's token could choose a password, and log in as that admin.
      if (password !== undefined && id === actor.id) {
        const message = "Changing your own password needs the current one.";
        throw httpError(403, "forbidden", message, "Change it on your account page.", "password");
      }
      const passwordHash = password === undefined ? undefined : await hashPassword(password);
      const user = await store.write("people", async (trx) => {
        const before = await requireUser(trx, id);
        // A password would still let them in after they have left.
        if (passwordHash && signsOn(before, options)) {
          const message = `${before.name} uses single sign-on, and has no password here.`;
          throw httpError(409, "signs-on", message, "Leave the password empty.", "password");
        }
        const changed = await changeUser(trx, actor.name, id, { ...change, passwordHash });
        const isStillAdmin = changed.roles.includes("admin") && !changed.disabled;
        if (userOf(before).roles.includes("admin") && !isStillAdmin && !(await hasAdmin(trx, options))) {
          throw httpError(409, "last-admin", `${before.name} is the last admin.`, "Make someone else an admin first.");
        }
        return changed;
      });
      return c.json(user, 200);
    },
  );

  router.openapi(
    route(
      "post",
      "/users/{id}/link",
      "Make a one-time link that gives a user's account to whoever signs on with it (admin)",
      {
        request: { params: z.object({ id: z.uuid() }) },
        responses: { 201: jsonOf(z.object({ url: z.string() })) },
      },
    ),
    async (c) => {
      const actor = c.var.user;
      requireRole(actor, "admin");
      requireSignOn(options);
      const { id } = c.req.valid("param");
      // As with a password: a token must not become a login of its own user.
      if (id === actor.id) {
        const fix = "Link it on your account page, or ask another admin.";
        throw httpError(403, "forbidden", "You cannot make a link to your own account.", fix);
      }
      const token = await store.write(undefined, async (trx) =>
        issueLink(trx, actor, userOf(await requireUser(trx, id))),
      );
      return c.json({ url: `${ownOrigin(c, options)}/link#${token}` }, 201);
    },
  );
  return router;
}
