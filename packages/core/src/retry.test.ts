import { expect, test } from "vitest";
import { retry, retryAfterOf } from "./retry.js";

test("an attempt is repeated until no wait is given, and its last outcome is returned", async () => {
  let calls = 0;
  const waits = [0, 1];
  expect(
    await retry(
      async () => ++calls,
      (_, retries) => waits[retries],
    ),
  ).toBe(3);
});

test("a signal ends the wait", async () => {
  const waiting = retry(
    async () => "busy",
    () => 3_600_000,
    AbortSignal.abort(),
  );
  await expect(waiting).rejects.toMatchObject({ name: "AbortError" });
});

test.each([
  [{ "retry-after": "1.5" }, 2],
  [{ "ratelimit-reset": "7" }, 7],
  [{ "retry-after": "Thu, 01 Jan 2015 00:00:00 GMT" }, 0],
  [{ "retry-after": "soon" }, undefined],
  [{}, undefined],
])("%o asks for a wait of %s s", (headers, seconds) => {
  expect(retryAfterOf(new Headers(headers))).toBe(seconds);
});
