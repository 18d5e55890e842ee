import type { OpenAPIHono } from "@hono/zod-openapi";
import { Paging, pageOf, ROLES, User } from "@skillyard/team/api";
import * as z from "zod";
import type { Context, Env } from "../context.js";
import { createRouter, httpError, jsonBody, jsonOf, paginate, routesWith } from "../http.js";
import { hashPassword, NewPassword } from "./passwords.js";
import { requireRole } from "./roles.js";
import { addUser, changeUser, UserName, userOf } from "./users.js";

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

/** The routes on which admins manage users. */
export function userRoutes({ store }: Context): OpenAPIHono<Env> {
  const router = createRouter();

  router.openapi(
    route("get", "/users", "List the users (admin)", {
      request: { query: Paging },
      responses: { 200: jsonOf(pageOf(User)) },
    }),
    async (c) => {
      requireRole(c.var.user, "admin");
      const rows = await store.db.selectFrom("users").selectAll().orderBy("name_key").execute();
      return c.json(paginate(rows.map(userOf), c.req.valid("query")), 200);
    },
  );

  router.openapi(
    route("post", "/users", "Add a user (admin)", {
      request: jsonBody(z.object({ name: UserName, password: NewPassword, roles: Roles.default([]) })),
      responses: { 201: jsonOf(User) },
    }),
    async (c) => {
      requireRole(c.var.user, "admin");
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
      // Otherwise whoever holds an admin's token could choose a password, and log in as that admin.
      if (password !== undefined && id === actor.id) {
        const message = "Changing your own password needs the current one.";
        throw httpError(403, "forbidden", message, "Change it on your account page.", "password");
      }
      const passwordHash = password === undefined ? undefined : await hashPassword(password);
      const user = await store.write("people", (trx) => changeUser(trx, actor.name, id, { ...change, passwordHash }));
      return c.json(user, 200);
    },
  );
  return router;
}
