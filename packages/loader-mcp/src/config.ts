import { type Diagnostic, didYouMean, isRecord, SkillyardError } from "@skillyard/core";
import { lineAt, parseJsonc } from "@skillyard/core/internal/jsonc";
import { findNodeAtLocation } from "jsonc-parser";
import * as z from "zod";

const EXAMPLE = '{ "mcpServers": { "notes": { "command": "node", "args": ["server.mjs"] } } }';
const HTTP_TYPES = ["http", "streamable-http", "streamableHttp", "streamable_http"] as const;

const text = z.string({ error: "must be text" }).min(1, "must not be empty");
const scalar = z.union([z.string(), z.number(), z.boolean()], { error: "must be text" }).transform(String);
const variables = z.record(z.string(), scalar, { error: "must be an object of names and values" }).default({});
const shared = { description: z.string({ error: "must be text" }).optional() };

const local = z.object({
  ...shared,
  type: z.literal("stdio", { error: 'must be "stdio" beside "command"' }).optional(),
  command: text,
  args: z.array(scalar, { error: "must be a list" }).default([]),
  env: variables,
  envFile: text.optional(),
  cwd: text.optional(),
});

const PORT = "must be a port number";
const oauth = z.object(
  {
    clientId: text.optional(),
    clientSecret: text.optional(),
    clientMetadataUrl: text.optional(),
    callbackPort: z.int({ error: PORT }).min(1, PORT).max(65_535, PORT).optional(),
    scopes: z
      .union([z.string(), z.array(z.string()).transform((all) => all.join(" "))], { error: "must be a list of scopes" })
      .optional(),
  },
  { error: "must be an object" },
);

const choice = z.union([scalar, z.object({ value: scalar }).transform(({ value }) => value)], {
  error: "must be text",
});
const input = z.object(
  {
    ...shared,
    id: text,
    default: scalar.optional(),
    password: z.boolean({ error: "must be true or false" }).default(false),
    options: z.array(choice, { error: "must be a list" }).min(1, "must not be empty").optional(),
  },
  { error: "must be an object" },
);
const inputs = z.array(input, { error: "must be a list" }).default([]);

const remote = z.object({
  ...shared,
  type: z.enum(HTTP_TYPES, { error: 'must be "http" beside "url"; only Streamable HTTP is supported' }).optional(),
  url: text,
  headers: variables,
  oauth: oauth.optional(),
});

const switches = z.object({
  disabled: z.boolean({ error: "must be true or false" }).optional(),
  enabled: z.boolean({ error: "must be true or false" }).optional(),
});

/** One entry of `mcpServers`, with its placeholders as written. */
export type ServerConfig = { name: string } & (z.output<typeof local> | z.output<typeof remote>);

/** A client that was registered beforehand, and the scopes to ask for. */
export type OAuthConfig = z.output<typeof oauth>;

/** A value that the user supplies, for `${input:id}`. */
export type Input = z.output<typeof input>;

/** The enabled servers of an `mcp.json`, and what was ignored in it. */
export interface Config {
  servers: ServerConfig[];
  inputs: Input[];
  diagnostics: Diagnostic[];
}

type Path = (string | number)[];

/** Reads the text of an `mcp.json`, or throws at the line of its first mistake. */
export function parseConfig(source: string, file?: string): Config {
  const invalid = (message: string, line: number, fix = `Write it like this: ${EXAMPLE}`): SkillyardError =>
    new SkillyardError("invalid-mcp-config", message, { file, line, fix });

  const { root: tree, value: document } = parseJsonc(source, { code: "invalid-mcp-config", file });
  if (!tree) throw invalid("The file is empty.", 1);

  const lineOf = (path: Path): number => lineAt(source, findNodeAtLocation(tree, path)?.offset);
  const wrong = (path: Path, problem: string, fix?: string): SkillyardError =>
    invalid(`${JSON.stringify(path.join("."))} ${problem}.`, lineOf(path), fix);
  function check<Shape extends z.ZodType>(schema: Shape, value: unknown, path: Path): z.output<Shape> {
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    const [issue] = result.error.issues;
    throw wrong(
      [...path, ...(issue?.path ?? []).filter((key) => typeof key !== "symbol")],
      issue?.message ?? "is wrong",
    );
  }

  const { root, entries } = findServers(document);
  if (!isRecord(entries)) throw wrong(root, "must be an object of servers by name");
  const declared = root.length > 0 && isRecord(document) ? document.inputs : undefined;
  const config: Config = { servers: [], inputs: check(inputs, declared, ["inputs"]), diagnostics: [] };
  for (const [name, entry] of Object.entries(entries)) {
    const path = [...root, name];
    if (!isRecord(entry)) throw wrong(path, "must be an object");
    const { disabled, enabled } = check(switches, entry, path);
    if (disabled || enabled === false) continue;
    if ("command" in entry === "url" in entry) throw wrong(path, 'needs either "command" or "url"');
    const schema = "url" in entry ? remote : local;
    config.servers.push({ name, ...check(schema, entry, path) });

    const known = Object.keys({ ...schema.shape, ...switches.shape });
    for (const key of Object.keys(entry).filter((each) => !known.includes(each))) {
      config.diagnostics.push({
        code: "unknown-mcp-key",
        severity: "warning",
        file,
        line: lineOf([...path, key]),
        message: `${JSON.stringify([...path, key].join("."))} is ignored.`,
        fix: didYouMean(key, known) ?? `The keys of this server are ${known.join(", ")}.`,
      });
    }
  }
  if (config.servers.length === 0) throw wrong(root, "has no enabled server");
  return config;
}

/** VS Code says `servers`, and Claude Code's plugins may leave the wrapper out. */
function findServers(document: unknown): { root: Path; entries?: unknown } {
  if (isRecord(document)) {
    const key = ["mcpServers", "servers"].find((each) => each in document);
    if (key) return { root: [key], entries: document[key] };
    const isServer = (entry: unknown): boolean => isRecord(entry) && ("command" in entry || "url" in entry);
    if (Object.values(document).some(isServer)) return { root: [], entries: document };
  }
  return { root: ["mcpServers"] };
}
