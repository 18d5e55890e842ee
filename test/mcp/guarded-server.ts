import { createHash, randomUUID } from "node:crypto";
import { json, text } from "node:stream/consumers";
import { serve } from "../loopback.js";

const send = (response, status: number, body: unknown, headers = {}) =>
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));

/** An MCP server with a tool for each of two scopes, and its issuer, whose refresh tokens are good for one use. */
export async function guardedServer() {
  const state = {
    scopes: new Map<string, string>(),
    grants: [] as string[],
    metadata: {},
    beforeToken: async () => {},
  };
  const codes = new Map<string, URLSearchParams>();
  const renewable = new Map<string, string>();

  const issuer = await serve({
    "/.well-known/oauth-authorization-server": (response) =>
      send(response, 200, {
        issuer: issuer.url,
        authorization_endpoint: `${issuer.url}/authorize`,
        token_endpoint: `${issuer.url}/token`,
        registration_endpoint: `${issuer.url}/register`,
        revocation_endpoint: `${issuer.url}/revoke`,
        response_types_supported: ["code"],
        ...state.metadata,
      }),
    "/register": async (response) => send(response, 201, { ...(await json(response.req)), client_id: "registered" }),
    "/authorize": (response, { searchParams: query }) => {
      const code = randomUUID();
      codes.set(code, query);
      response
        .writeHead(302, { location: `${query.get("redirect_uri")}?code=${code}&state=${query.get("state")}` })
        .end();
    },
    "/revoke": async (response) => {
      const form = new URLSearchParams(await text(response.req));
      if (form.get("client_id") !== "registered") return send(response, 401, { error: "invalid_client" });
      for (const tokens of [state.scopes, renewable]) tokens.delete(form.get("token"));
      response.end();
    },
    "/token": async (response) => {
      const form = new URLSearchParams(await text(response.req));
      await state.beforeToken();
      state.grants.push(form.get("grant_type"));
      const asked = codes.get(form.get("code"));
      const proof = createHash("sha256")
        .update(form.get("code_verifier") ?? "")
        .digest("base64url");
      const scope =
        asked?.get("code_challenge") === proof ? asked.get("scope") : renewable.get(form.get("refresh_token"));
      renewable.delete(form.get("refresh_token"));
      if (!scope || form.get("resource") !== url) return send(response, 400, { error: "invalid_grant" });
      const [access_token, refresh_token] = [`access-${randomUUID()}`, `refresh-${randomUUID()}`];
      state.scopes.set(access_token, scope);
      renewable.set(refresh_token, scope);
      send(response, 200, { access_token, refresh_token, token_type: "Bearer" });
    },
  });

  const server = await serve({
    "/metadata": (response) => send(response, 200, { resource: url, authorization_servers: [issuer.url] }),
    "/mcp": async (response) => {
      const token = response.req.headers.authorization?.slice("Bearer ".length);
      const { id, method, params } = await json(response.req);
      const scope = params?.name ?? "read";
      const granted = state.scopes.get(token)?.split(" ");
      if (!granted?.includes(scope)) {
        const challenge = `Bearer resource_metadata="${server.url}/metadata", scope="${scope}"`;
        const headers = { "www-authenticate": granted ? `${challenge}, error="insufficient_scope"` : challenge };
        return send(response, granted ? 403 : 401, `${token} will not do`, headers);
      }
      if (id === undefined) return response.writeHead(202).end();
      const result = {
        initialize: { ...params, capabilities: { tools: {} }, serverInfo: { name: "test", version: "1" } },
        "tools/list": { tools: ["read", "write"].map((name) => ({ name, inputSchema: { type: "object" } })) },
        "tools/call": { content: [{ type: "text", text: scope }] },
      }[method];
      send(response, 200, {
        jsonrpc: "2.0",
        id,
        ...(result ? { result } : { error: { code: -32601, message: "No" } }),
      });
    },
  });
  const url = `${server.url}/mcp`;
  return { url, server, issuer, state, renewable };
}
