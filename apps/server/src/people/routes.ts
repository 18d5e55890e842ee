import type { OpenAPIHono } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import type { Context, Env } from "../context.js";
import { createRouter } from "../http.js";
import { accountRoutes, loginRoutes } from "./auth-routes.js";
import { createAuthenticate } from "./authenticate.js";
import { createIdentify } from "./credentials.js";
import { deviceAnswerRoutes, deviceRoutes } from "./device-routes.js";
import { createLogins } from "./login.js";
import { settingsRoutes } from "./settings.js";
import { issueSetupToken } from "./setup.js";
import { signOnRoutes } from "./sign-on/routes.js";
import { tokenRoutes } from "./token-routes.js";
import { userRoutes } from "./user-routes.js";

/** Users and their credentials, as the application mounts them. */
export interface People {
  publicRoutes: OpenAPIHono<Env>;
  authenticate: MiddlewareHandler<Env>;
  /** These go behind `authenticate`. */
  routes: OpenAPIHono<Env>;
  /** A one-time token that creates the first admin; none once there is one. */
  setupToken(): Promise<string | undefined>;
}

/** Makes the `People` of one server. */
export function createPeople(context: Context): People {
  const identify = createIdentify(context);
  const logins = createLogins(context);
  const publicRoutes = loginRoutes(context, logins);
  publicRoutes.route("/", signOnRoutes(context, logins));
  publicRoutes.route("/", deviceRoutes(context));
  const routes = createRouter();
  routes.route("/", accountRoutes(context, logins, identify));
  routes.route("/", userRoutes(context));
  routes.route("/", tokenRoutes(context, identify));
  routes.route("/", deviceAnswerRoutes(context, identify));
  routes.route("/", settingsRoutes(context));
  return {
    publicRoutes,
    authenticate: createAuthenticate(context, identify),
    routes,
    setupToken: () => issueSetupToken(context),
  };
}
