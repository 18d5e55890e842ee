import { randomUUID } from "node:crypto";
import * as z from "zod";

/** A server, and whose requests go to it. */
export interface Api {
  url: string;
  token: string;
}

/** Sends a GET, or with a body a POST, below `/api/v1`. It throws unless that succeeds. */
export async function call({ url, token }: Api, path: string, body?: object): Promise<unknown> {
  const response = await fetch(`${url}/api/v1${path}`, {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

/** Makes a new server's first admin from the addresses that it printed, and gives their token. */
export async function enrol([url = "", setupUrl = ""]: string[]): Promise<string> {
  const account = { name: "bench", password: randomUUID() };
  await call({ url, token: "" }, "/auth/setup", { ...account, token: new URL(setupUrl).hash.slice(1) });
  const made = await call({ url, token: "" }, "/auth/token", { ...account, tokenName: "bench" });
  return z.object({ token: z.string() }).parse(made).token;
}
