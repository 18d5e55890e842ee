import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { isRecord, SkillyardError } from "@skillyard/core";
import { restate } from "./restate.js";

/** A loopback server that answers 200 to a request that fits a document, and otherwise says what is wrong. */
export interface Validator {
  url: URL;
  close(): void;
}

/** Without this list, the validator warns each time that it passes over one. */
const UNCHECKED_FORMATS = ["unix-time", "decimal", "currency", "repo.nwo"];

interface Reply {
  status(code: number): { send(text: string): void };
}

/** Loads one of the packages that were installed in `folder`. They are no dependencies, since only this needs them. */
export function packageIn(folder: string, name: string): ReturnType<NodeJS.Require> {
  try {
    return createRequire(resolve(folder, "package.json"))(name);
  } catch (cause) {
    throw new SkillyardError("missing-package", `${name} cannot be loaded from ${folder}.`, {
      fix: `Run: npm install --prefix ${folder} express@5 express-openapi-validator swagger2openapi randexp`,
      cause,
    });
  }
}

/** Starts express-openapi-validator on a document. One of version 2.0 goes through swagger2openapi first. */
export async function startValidator(folder: string, document: Record<string, unknown>): Promise<Validator> {
  const express = packageIn(folder, "express");
  const apiSpec = document.swagger
    ? (await packageIn(folder, "swagger2openapi").convertObj(document, { patch: true, anchors: true })).openapi
    : document;
  const hasForms = JSON.stringify(apiSpec.paths).includes('"application/x-www-form-urlencoded":');
  const app = express();
  app.set("query parser", "extended");
  app.use(express.json({ type: ["json", "+json"], strict: false, limit: "50mb" }));
  app.use(express.urlencoded({ extended: true, parameterLimit: 100_000, limit: "50mb" }));
  app.use(express.text({ type: ["text/*", "application/octet-stream"] }));
  app.use(
    packageIn(folder, "express-openapi-validator").middleware({
      apiSpec: restate({ ...apiSpec, servers: [{ url: "/" }] }),
      validateApiSpec: false,
      // A form has only text. In JSON, a value must have its very type.
      validateRequests: { coerceTypes: hasForms },
      formats: Object.fromEntries(UNCHECKED_FORMATS.map((name) => [name, true])),
    }),
  );
  app.use((request: { openapi?: { schema?: object } }, reply: Reply) =>
    request.openapi?.schema ? reply.status(200).send("") : reply.status(404).send("It was not validated."),
  );
  app.use((error: Error, _request: unknown, reply: Reply, _next: unknown) => reply.status(400).send(error.message));
  const server = createServer({ maxHeaderSize: 1_000_000 }, app).listen(0, "127.0.0.1");
  // Compiling a schema can hold up this process for longer than the default.
  server.keepAliveTimeout = 0;
  await once(server, "listening");
  const address = server.address();
  return {
    url: new URL(`http://127.0.0.1:${isRecord(address) ? address.port : 0}`),
    close: () => void server.close().closeAllConnections(),
  };
}
