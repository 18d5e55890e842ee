import type { LoadOptions, LoginOptions, LoginReport } from "@skillyard/core";
import { grantFor } from "@skillyard/format-kit";
import type { Input } from "./config.js";
import type { Connection, Locate } from "./connection.js";
import { askForInputs } from "./inputs.js";
import { authorize } from "./oauth/authorize.js";

/** One of a skill's servers. */
export type Server = Connection & { name: string; subject: string; locate: Locate };

/** Asks for a skill's inputs, then logs in to each remote server that wants it. No program is started. */
export async function logIn(
  servers: readonly Server[],
  inputs: readonly Input[],
  options: LoadOptions,
  { ask, visit, signal }: LoginOptions,
): Promise<LoginReport> {
  const grant = await grantFor(options, { kind: "server" });
  const report: LoginReport = { inputs: ask ? await askForInputs(inputs, grant, ask) : [], servers: [] };
  for (const { name, subject, locate, tools } of servers) {
    const endpoint = locate(grant);
    if (!("url" in endpoint)) continue;
    const isNew = await authorize({ subject, endpoint, grant, signal, knock: tools, visit: (url) => visit(url, name) });
    report.servers.push({ name, login: isNew ? "new" : "unchanged" });
  }
  return report;
}
