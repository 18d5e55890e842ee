import { spawnSync } from "node:child_process";
import { messageOf, SkillyardError } from "@skillyard/core";
import { packageIn, type Received } from "./validator.js";

const SCRIPT = `
import json, sys
from urllib.parse import parse_qsl, urlsplit
from openapi_core import Config, OpenAPI
from openapi_core.testing import MockRequest
from werkzeug.datastructures import ImmutableMultiDict

given = json.load(sys.stdin)
api = OpenAPI.from_dict(given["document"], config=Config(spec_validator_cls=None))

def problem(sent):
    url = urlsplit(sent["url"])
    request = MockRequest("http://localhost", sent["method"], url.path, headers=sent["headers"],
        data=sent["body"].encode() or None, content_type=sent["headers"].get("content-type", ""))
    request.parameters.query = ImmutableMultiDict(parse_qsl(url.query, keep_blank_values=True))
    try:
        api.validate_request(request)
    except Exception as error:
        return f"{error!r} {error.__cause__ or ''}"
    return ""

print(json.dumps([problem(sent) for sent in given["requests"]]))
`;

/** Where the validators are installed. */
export interface Installed {
  validator: string;
  python: string;
}

/**
 * What another validator finds wrong with each request; the text is empty for one that it accepts. openapi-backend
 * judges those without a body: it passes over a body that is not JSON, and openapi-core cannot read Stripe's queries.
 */
export async function secondOpinions(
  { validator, python }: Installed,
  document: object,
  requests: Received[],
): Promise<string[]> {
  if (requests.length === 0) return [];
  const { OpenAPIBackend } = packageIn(validator, "openapi-backend");
  const ofBodies = coreOpinions(
    python,
    document,
    requests.filter(({ body }) => body !== ""),
  );
  const backend = await new OpenAPIBackend({ definition: document, quick: true, ajvOpts: { logger: false } }).init();
  return requests.map(({ method, url = "", headers, body }) => {
    if (body !== "") return ofBodies.shift() ?? "no answer";
    const [path, query = ""] = url.split("?");
    try {
      const { errors } = backend.validateRequest({ method, path, query, headers });
      return errors ? JSON.stringify(errors) : "";
    } catch (error) {
      return messageOf(error);
    }
  });
}

function coreOpinions(python: string, document: object, requests: Received[]): string[] {
  if (requests.length === 0) return [];
  const input = JSON.stringify({ document, requests });
  const { status, stdout, stderr, error } = spawnSync(python, ["-c", SCRIPT], {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status === 0) return JSON.parse(stdout);
  throw new SkillyardError("spawn-failed", `openapi-core did not run: ${stderr?.slice(-500) || error?.message}`, {
    fix: `Run: ${python} -m pip install openapi-core`,
  });
}
