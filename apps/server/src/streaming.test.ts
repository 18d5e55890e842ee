import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "./listen.js";
import { answerInPieces } from "./streaming.js";

test.for([0, 1_000_000])("an answer that fails after %i bytes is cut off, and the log says why", async (size) => {
  const lines = [];
  const logger = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
  async function* pieces() {
    yield Buffer.alloc(size);
    throw new Error("The disk failed.");
  }
  const app = new Hono().get("/tea", (c) => answerInPieces({ logger }, c, pieces()));
  const { url, close, drain } = await listen("127.0.0.1", 0, getRequestListener(app.fetch));
  onTestFinished(() => Promise.all([drain(), close()]));
  await expect(fetch(`${url}/tea`).then((answer) => answer.text())).rejects.toThrow();
  expect(lines).toMatchObject([{ path: "/tea", err: { message: "The disk failed." } }]);
});
