import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import type { ServerOptions } from "../apps/server/src/server.js";
import type { Role, User } from "../packages/team/src/api/people.js";
import { tempFolder } from "./folders.js";
import { type Dialect, tempDatabase } from "./postgres.js";

export { DIALECTS, needsPostgres } from "./postgres.js";

/** The built server. */
const SERVER = fileURLToPath(new URL("../apps/server/dist/main.js", import.meta.url));

const NO_LIMIT = 1_000_000;

/** Sends a request below /api/v1. Bytes go as they are, and any other body as JSON. */
export async function send(url: string, method: string, path: string, body?: unknown, headers = {}) {
  const isJson = body !== undefined && !(body instanceof Uint8Array);
  const response = await fetch(`${url}/api/v1${path}`, {
    method,
    headers: { ...(isJson && { "content-type": "application/json" }), ...headers },
    body: isJson ? JSON.stringify(body) : body,
  });
  const text = await response.text();
  const parsed = response.headers.get("content-type")?.includes("json") && text ? JSON.parse(text) : text;
  return { status: response.status, body: parsed, headers: response.headers };
}

/** A user with an API token. */
export interface Client {
  user: User;
  token: string;
  password: string;
  request(method: string, path: string, body?: unknown): ReturnType<typeof send>;
  /** The same user at another replica, or after a restart. */
  at(url: string): Client;
}

function clientOf(url: string, user: User, token: string, password: string): Client {
  return {
    user,
    token,
    password,
    request: (method, path, body) => send(url, method, path, body, { authorization: `Bearer ${token}` }),
    at: (other) => clientOf(other, user, token, password),
  };
}

/** The body of an answer that must be a success. */
export async function succeed(answer: ReturnType<typeof send>) {
  const { status, body } = await answer;
  if (status >= 300) throw new Error(`The server answered ${status}: ${JSON.stringify(body)}`);
  return body;
}

function passwordOf(name: string): string {
  return `correct horse battery ${name.length}`;
}

/** Makes the first admin, named "admin", through a new server's set-up link. */
export async function setUpTeam({ url, setupUrl = "" }: { url: string; setupUrl?: string | undefined }) {
  async function enrol(name: string, create: (password: string) => ReturnType<typeof send>) {
    const password = passwordOf(name);
    await succeed(create(password));
    const { user, token } = await succeed(send(url, "POST", "/auth/token", { name, password, tokenName: "tests" }));
    return clientOf(url, user, token, password);
  }
  const token = new URL(setupUrl).hash.slice(1);
  const admin = await enrol("admin", (password) =>
    send(url, "POST", "/auth/setup", { token, name: "admin", password }),
  );
  const addUser = (name: string, roles: Role[] = ["member"]) =>
    enrol(name, (password) => admin.request("POST", "/users", { name, password, roles }));
  return { admin, addUser };
}

/** A new place for a server's data. */
export async function tempStorage(dialect: Dialect = "sqlite") {
  return { dataDir: tempFolder(), databaseUrl: dialect === "postgres" ? await tempDatabase() : undefined };
}

type Options = Partial<ServerOptions> & { dialect?: Dialect };

/** A server in this process, with no users, until the test ends. Pass another's `storage` for a replica or a restart. */
export async function bareServer({ dialect, ...options }: Options = {}) {
  const { startServer } = await import("../apps/server/src/server.js");
  const { dataDir, databaseUrl } = { ...(await tempStorage(options.databaseUrl ? "sqlite" : dialect)), ...options };
  const storage = { dataDir, databaseUrl };
  const limits = { rateLimit: NO_LIMIT, loginRateLimit: NO_LIMIT, graceMs: 1000 };
  const server = await startServer({ port: 0, ...limits, ...options, ...storage });
  onTestFinished(() => server.close());
  return { ...server, storage };
}

/** A server in this process, with an admin, until the test ends. Its users' hashes are cheap: real ones took most tests' time. */
export async function teamServer(options: Options = {}) {
  const server = await bareServer(options);
  const [passwords, users, tokens] = await Promise.all([
    import("../apps/server/src/people/passwords.js"),
    import("../apps/server/src/people/users.js"),
    import("../apps/server/src/people/tokens.js"),
  ]);
  async function addUser(name: string, roles: Role[] = ["member"]) {
    const password = passwordOf(name);
    const passwordHash = await passwords.hashPassword(password, { N: 16, r: 8, p: 1 });
    const { user, token } = await server.context.store.write("people", async (trx) => {
      const added = await users.addUser(trx, "admin", { name, passwordHash, roles });
      return tokens.issueToken(trx, added, { name: "tests", scope: "full", expiresAt: null });
    });
    return clientOf(server.url, user, token, password);
  }
  return { ...server, admin: await addUser("admin", ["admin"]), addUser };
}

/** Starts the built server with a home folder of its own, and kills it when the test ends. */
export function spawnServer(args: string[], { env = {}, cwd = tempFolder() } = {}) {
  const child = execa(process.execPath, [SERVER, ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: tempFolder(), ...env },
    extendEnv: false,
    stdin: "ignore",
    reject: false,
  });
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await child;
  });
  return child;
}

/** The built server as a process, once it listens. `setUpTeam` gives it users, and `stop` sends it a signal and waits. */
export async function serverProcess(
  options: { dataDir?: string; databaseUrl?: string; args?: string[]; env?: Record<string, string>; cwd?: string } = {},
) {
  const { dataDir, databaseUrl, args = [], ...surroundings } = options;
  const flags = { port: 0, "data-dir": dataDir, "database-url": databaseUrl, "rate-limit": NO_LIMIT };
  const given = Object.entries({ ...flags, "login-rate-limit": NO_LIMIT }).filter(([, value]) => value !== undefined);
  const child = spawnServer([...given.map(([flag, value]) => `--${flag}=${value}`), ...args], surroundings);
  const greeting = await new Promise<string>((resolve, reject) => {
    child.stdout.once("data", (chunk) => resolve(String(chunk)));
    child.then(({ stderr }) => reject(new Error(`The server ended: ${stderr}`)));
  });
  const [url = "", setupUrl] = greeting.match(/https?:\S+/g) ?? [];
  async function stop(signal: NodeJS.Signals = "SIGTERM") {
    child.kill(signal);
    return await child;
  }
  return { url, setupUrl, stop };
}
