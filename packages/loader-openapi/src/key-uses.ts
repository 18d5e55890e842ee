import type { AuditSubject } from "@skillyard/core";
import { type Access, readAccess } from "./access.js";
import { sourcesOf } from "./credentials.js";
import { operationsOf } from "./paths.js";
import { type Api, openApi } from "./references.js";
import { addressVariablesOf, httpUrl, writtenUrlOf } from "./server.js";
import { securityFor, setupOf } from "./skill-key.js";

/** Stands for an address that the user has yet to give. */
const UNKNOWN = new URL("https://unknown.invalid");

/** Which of the `granted` variables the calls send where, in sentences. */
export function keyUsesOf(skill: AuditSubject, file: string, granted: readonly string[]): string[] {
  const api = openApi(skill, file);
  const setup = setupOf(api, skill.manifest);
  const uses = new Set<string>();
  for (const access of accessesOf(api)) {
    const written = httpUrl(writtenUrlOf(access.server, {}));
    const movers = addressVariablesOf(access, setup.variables).filter((name) => granted.includes(name));
    const moved = movers.length > 0 && `the address that ${movers.join(" or ")} gives`;
    const to = [written?.origin, moved].filter(Boolean).join(", or ");
    const security = written
      ? securityFor(access, written, setup, {})
      : securityFor(access, UNKNOWN, setup, { [setup.variables.baseUrl]: UNKNOWN.href });
    for (const { variable, slot } of to ? sourcesOf(security, setup.variables) : []) {
      const how = `${slot.place === "query" ? "query parameter" : slot.place} ${slot.name}`;
      if (granted.includes(variable)) uses.add(`It sends ${variable} to ${to}, in the ${how}.`);
    }
  }
  return [...uses];
}

function accessesOf(api: Api): Access[] {
  return Object.values(api.follow(api.root.paths)).flatMap((value) =>
    readable(() => {
      const item = api.follow(value);
      return operationsOf(item).flatMap((written) =>
        readable(() => [readAccess(api, item, api.follow(written.value))]),
      );
    }),
  );
}

function readable(read: () => Access[]): Access[] {
  try {
    return read();
  } catch {
    // What cannot be read gives no tool, and so sends nothing.
    return [];
  }
}
