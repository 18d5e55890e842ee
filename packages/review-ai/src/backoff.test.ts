import { syncBuiltinESMExports } from "node:module";
import { json } from "node:stream/consumers";
import timers from "node:timers/promises";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { reply, serve } from "../../../test/loopback.js";
import { reviewSkill } from "./review.js";

const text = JSON.stringify({ risk: "high", summary: "Deletes pods." });
const ANSWER = reply(
  200,
  JSON.stringify({
    choices: [{ message: { content: text }, finish_reason: "stop" }],
    type: "message",
    content: [{ type: "text", text }],
    stop_reason: "end_turn",
    usage: { input_tokens: 9, output_tokens: 9 },
  }),
);
const refusal = (status, message, headers = {}) =>
  reply(status, JSON.stringify({ type: "error", error: { type: "error", message } }), headers);
const OVERLOADED = refusal(529, "Overloaded");

let waits = [];
beforeEach(() => {
  waits = [];
  vi.spyOn(timers, "setTimeout").mockImplementation(async (ms) => void waits.push(ms));
  syncBuiltinESMExports();
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  vi.spyOn(performance, "now").mockImplementation(() => waits.reduce((sum, ms) => sum + ms, 0));
});
afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

/** A server that gives these answers in turn, and then the last one for ever. */
async function model(...answers) {
  const bodies = [];
  const server = await serve({
    async "*"(response) {
      bodies.push(await json(response.req));
      (answers[bodies.length - 1] ?? answers.at(-1))(response);
    },
  });
  const review = ({ signal = undefined, ...settings } = {}) =>
    reviewSkill(
      { files: [], problems: [] },
      { provider: "openai-compatible", model: "small", baseUrl: server.url, ...settings },
      { findings: [], env: {}, signal },
    );
  return { ...server, bodies, review };
}

test.for(["anthropic", "openai-compatible"])("%s: waits longer after each failure that may pass", async (provider) => {
  const { review } = await model(
    OVERLOADED,
    refusal(503, "Loading model"),
    (response) => response.destroy(),
    (response) => response.writeHead(200, { "content-length": 99 }).write("{", () => response.destroy()),
    refusal(429, "Slow down", { "retry-after": "20" }),
    reply(502, "<html>"),
    ANSWER,
  );
  expect(await review({ provider })).toMatchObject({ reviewed: true, risk: "high" });
  expect(waits).toEqual([750, 1500, 3000, 6000, 24_000, 22_500]);
});

test.for([
  [OVERLOADED, "HTTP 529: Overloaded. Gave up after 10 tries, since another wait would pass the limit of 120 s"],
  [refusal(429, "Wait", { "retry-after": "600" }), "after 1 try, since the wait of 600 s that it asks for would pass"],
  [refusal(429, "Wait", { "retry-after-ms": "70000" }), "after 2 tries, since the wait of 70 s"],
  [(response) => response.destroy(), "was lost: other side closed. Gave up after 10 tries"],
])("says why it gave up (%#)", async ([answer, reason]) => {
  expect((await (await model(answer)).review()).reason).toContain(reason);
});

test.for([
  refusal(401, "Invalid API Key"),
  refusal(501, "Not supported"),
  refusal(500, "Context size has been exceeded."),
  reply(429, JSON.stringify({ error: { message: "No credit", code: "insufficient_quota" } })),
])("does not repeat what cannot go better (%#)", async (answer) => {
  const { review, bodies } = await model(answer, ANSWER);
  expect([(await review()).reviewed, bodies.length]).toEqual([false, 1]);
});

test("waits for a server that has gone, but not for one that was never there", async () => {
  const { review, close } = await model((response) => OVERLOADED(response.once("finish", close)));
  expect((await review()).reason).toMatch(/cannot be reached.*Gave up after 10 tries/);
  waits = [];
  expect([(await review()).reason, waits]).toEqual([expect.stringContaining("cannot be reached"), []]);
});

test("a timeout names the failure before it", async () => {
  const timeout = new AbortController();
  vi.spyOn(AbortSignal, "timeout").mockReturnValue(timeout.signal);
  const { review } = await model(OVERLOADED, () => timeout.abort());
  expect((await review()).reason).toMatch(/timed out after 120 s.*Before that: .*HTTP 529/);
});

test("the caller's abort ends a wait", async () => {
  const caller = new AbortController();
  vi.mocked(timers.setTimeout).mockImplementation(async (_ms, _value, { signal }) => {
    caller.abort(new Error("Stopped"));
    signal.throwIfAborted();
  });
  const { review, bodies } = await model(OVERLOADED);
  await expect(review({ signal: caller.signal })).rejects.toThrow("Stopped");
  expect(bodies).toHaveLength(1);
});

test("a server gets the answer's schema until it refuses it", async () => {
  const { review, bodies } = await model(refusal(400, "This type is unavailable"), OVERLOADED, ANSWER);
  expect(await review()).toMatchObject({ reviewed: true });
  const required = bodies.map((body) => body.response_format?.json_schema.schema.required);
  expect(required).toEqual([["risk", "summary", "findings"], undefined, undefined]);

  const stubborn = await model(refusal(400, "No such model"));
  expect([(await stubborn.review()).reason, stubborn.bodies.length]).toEqual([
    expect.stringMatching(/No such model/),
    2,
  ]);
});
