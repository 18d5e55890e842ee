import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "./listen.js";
import { answerInPieces } from "./streaming.js";

async function failingAfter(size: number) {
  const lines = [];
  const logger = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
  async function* pieces() {
    yield Buffer.alloc(size);
    throw new Error("The disk failed.");
  }
  const app = new Hono()
    .get("/tea", (c) => answerInPieces({ logger }, c, pieces()))
    .onError((error, c) => c.text(error.message, 500));
  const { url, close, drain } = await listen("127.0.0.1", 0, getRequestListener(app.fetch));
  onTestFinished(() => Promise.all([drain(), close()]));
  return { lines, read: () => fetch(`${url}/tea`).then(async (answer) => [answer.status, await answer.text()]) };
}

test("a small answer that fails gets the failure's status, and none of its bytes", async () => {
  const { read } = await failingAfter(100_000);
  expect(await read()).toEqual([500, "The disk failed."]);
});

test("a large answer that fails is cut off, and the log says why", async () => {
  const { read, lines } = await failingAfter(1_000_000);
  await expect(read()).rejects.toThrow();
  expect(lines).toMatchObject([{ path: "/tea", err: { message: "The disk failed." } }]);
});
