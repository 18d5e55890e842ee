import * as z from "zod";

/** What a user may do. Every user is a `member`. */
export const ROLES = ["member", "skill_reviewer", "admin"] as const;

/** One of `ROLES`. */
export type Role = (typeof ROLES)[number];

/** A user, as the API shows one. */
export const User = z
  .object({
    id: z.string(),
    name: z.string(),
    roles: z.array(z.enum(ROLES)),
    disabled: z.boolean(),
    createdAt: z.string(),
    signedOnAt: z.string().optional().describe("The last single sign-on, for a user who has that and no password"),
  })
  .meta({ id: "User" });
export type User = z.infer<typeof User>;

/** A login. Requests that rest on its cookie send `csrfToken` in the header `X-CSRF-Token`. */
export const Login = z.object({ user: User, csrfToken: z.string().optional() }).meta({ id: "Login" });
export type Login = z.infer<typeof Login>;

/** How people can log in to a server. */
export const LoginMethods = z
  .object({
    password: z.boolean(),
    signOn: z
      .object({ managedRoles: z.array(z.enum(ROLES)).describe("The roles that groups decide at each sign-on") })
      .optional(),
    hasAdmin: z.boolean().describe("Whether an admin can log in. Until then, a set-up link makes one"),
  })
  .meta({ id: "LoginMethods" });
export type LoginMethods = z.infer<typeof LoginMethods>;

/** A machine's request for a token, which its user confirms in a browser. */
export const DeviceLogin = z
  .object({
    code: z.string().regex(/^[A-Z]{4}-[A-Z]{4}$/),
    tokenName: z.string(),
    address: z.string().describe("The network address that asked"),
    expiresAt: z.string(),
  })
  .meta({ id: "DeviceLogin" });
export type DeviceLogin = z.infer<typeof DeviceLogin>;

/** What a token may do, from least to most. Each includes those before it, and none goes beyond its user's roles. */
export const SCOPES = ["read", "publish", "full"] as const;

/** One of `SCOPES`. */
export type Scope = (typeof SCOPES)[number];

/** An API token, without its secret. */
export const Token = z
  .object({
    id: z.string(),
    name: z.string(),
    scope: z.enum(SCOPES),
    createdAt: z.string(),
    lastUsedAt: z.string().nullable(),
    expiresAt: z.string().nullable(),
  })
  .meta({ id: "Token" });
export type Token = z.infer<typeof Token>;

/** A token that was just made. Its secret is shown this once. */
export const NewToken = Token.extend({ token: z.string(), user: User }).meta({ id: "NewToken" });
export type NewToken = z.infer<typeof NewToken>;

/** What an admin can switch. */
export const Settings = z.object({ runScripts: z.boolean() }).meta({ id: "Settings" });
export type Settings = z.infer<typeof Settings>;
