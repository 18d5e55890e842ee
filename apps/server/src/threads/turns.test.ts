import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { createTurns } from "./turns.js";

/** Work is named for its owner, in capitals if it is large, and lasts until it is ended. */
function queue(all: number, large: number) {
  const inTurn = createTurns({ all, large });
  const running = new Map<string, () => void>();
  const add = (name: string, signal?: AbortSignal) =>
    inTurn(
      { owner: name[0].toLowerCase(), bytes: /^[A-Z]/.test(name) ? 1e7 : 1, signal },
      () => new Promise<void>((end) => running.set(name, end)),
    );
  async function after(ended?: string) {
    await setImmediate();
    running.get(ended)?.();
    running.delete(ended);
    await setImmediate();
    return [...running.keys()];
  }
  return { add, after };
}

test("small work passes large work, and one user never takes every place", async () => {
  const { add, after } = queue(3, 1);
  for (const name of ["A1", "A2", "a3", "a4", "B1", "c1"]) add(name);
  expect(await after()).toEqual(["A1", "a3", "c1"]);
  expect(await after("c1")).toEqual(["A1", "a3"]);
  expect(await after("A1")).toEqual(["a3", "B1", "a4"]);
});

test("users take turns, however much each has asked for", async () => {
  const { add, after } = queue(1, 1);
  for (const name of ["a1", "a2", "a3", "b1", "b2"]) add(name);
  expect([await after("a1"), await after("b1"), await after("a2")]).toEqual([["b1"], ["a2"], ["b2"]]);
});

test("a full queue refuses that user alone, and work that was given up never starts", async () => {
  const { add, after } = queue(1, 1);
  const gone = new AbortController();
  add("c1");
  const givenUp = expect(add("b1", gone.signal)).rejects.toMatchObject({ code: "aborted" });
  for (let count = 0; count < 600; count++) add(`a${count}`);
  await expect(add("a")).rejects.toMatchObject({ status: 429, code: "busy" });
  add("b2");
  gone.abort();
  await givenUp;
  expect([await after("c1"), await after("a0")]).toEqual([["a0"], ["b2"]]);
});
