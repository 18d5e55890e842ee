import { once, SkillyardError, type SourceContext } from "@skillyard/core";
import { fetchBytes, HttpError, redactUrl } from "@skillyard/transfer";
import * as z from "zod";
import { firstIssue, plainText } from "../remote-text.js";
import { isAsSecure } from "./related.js";
import type { LargeFiles } from "./tree.js";

// The protocol: https://github.com/git-lfs/git-lfs/blob/main/docs/api/batch.md
const MEDIA_TYPE = "application/vnd.git-lfs+json";
const BATCH_SIZE = 100;

const actionSchema = z.object({ href: z.string(), header: z.record(z.string(), z.string()).nullish() });
const answerSchema = z.object({
  objects: z.array(
    z.object({
      oid: z.string(),
      authenticated: z.boolean().nullish(),
      actions: z.object({ download: actionSchema.nullish() }).nullish(),
      error: z.object({ message: z.string() }).nullish(),
    }),
  ),
});

type Login = () => Promise<string | undefined>;

/** Downloads from an LFS server. `login` gives `user:password` once the server asks for it, and goes to no other origin. */
export function lfsServer(endpoint: URL, login: Login | undefined, context: SourceContext): LargeFiles["read"] {
  const { timeoutMs, signal, onProgress } = context;
  const control = { timeoutMs, signal, onProgress };
  const askLogin = once(async () => login?.());
  let granted: { authorization?: string } = {};

  function refusal(reason: string): SkillyardError {
    return new SkillyardError("lfs-failed", `${redactUrl(endpoint)} ${reason}.`);
  }

  async function post(body: string): Promise<string> {
    const headers = { accept: MEDIA_TYPE, "content-type": MEDIA_TYPE, ...granted };
    try {
      const url = `${endpoint.href.replace(/\/+$/, "")}/objects/batch`;
      return Buffer.from((await fetchBytes(url, { ...control, headers, body })).body).toString();
    } catch (error) {
      // Some servers say "not found" to keep a private repository secret.
      const wantsLogin = error instanceof HttpError && [401, 403, 404].includes(error.status) && !headers.authorization;
      const answer = wantsLogin ? await askLogin() : undefined;
      if (answer === undefined) throw error;
      granted = { authorization: `Basic ${Buffer.from(answer).toString("base64")}` };
      return post(body);
    }
  }

  function parse(text: string): z.infer<typeof answerSchema> {
    try {
      return answerSchema.parse(JSON.parse(text));
    } catch (error) {
      throw refusal(`gave no LFS answer: ${error instanceof z.ZodError ? firstIssue(error) : "it is not JSON"}`);
    }
  }

  return async (pointers) => {
    const found = new Map<string, Uint8Array>();
    const distinct = [...new Map(pointers.map(({ oid, size }) => [oid, { oid, size }])).values()];
    for (let start = 0; start < distinct.length; start += BATCH_SIZE) {
      const objects = distinct.slice(start, start + BATCH_SIZE);
      const answer = parse(await post(JSON.stringify({ operation: "download", transfers: ["basic"], objects })));
      for (const { oid, size } of objects) {
        const { actions, error, authenticated } = answer.objects.find((object) => object.oid === oid) ?? {};
        if (error) throw refusal(`said of ${oid}: ${plainText(error.message)}`);
        if (!actions?.download) continue;
        const url = URL.parse(actions.download.href);
        if (!url || !isAsSecure(url, endpoint)) throw refusal("gave a download address that is not https");
        const headers = {
          ...(url.origin === endpoint.origin && !authenticated && granted),
          ...actions.download.header,
        };
        found.set(oid, (await fetchBytes(url.href, { ...control, headers, maxBytes: size })).body);
      }
    }
    return found;
  };
}
