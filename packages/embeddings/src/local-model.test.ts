import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { tempFolder } from "../../../test/folders.js";
import { reply, serve } from "../../../test/loopback.js";
import { TOY_FILES } from "./fixtures/toy-model.js";
import { openLocalModel } from "./local-model.js";

const WEIGHTS = "/acme/toy/resolve/main/onnx/model.onnx";
const OPTIONAL_FILES = 4;
const weights = TOY_FILES["onnx/model.onnx"];

async function setUp(tree = {}) {
  const hub = await serve(
    Object.fromEntries(Object.entries(TOY_FILES).map(([path, bytes]) => [`/acme/toy/resolve/main/${path}`, bytes])),
  );
  const home = tempFolder(tree);
  const progress = [];
  async function embed(settings = {}, env = {}) {
    const { signal } = new AbortController();
    const embedder = await openLocalModel(
      { model: "acme/toy", ...settings },
      {
        home,
        cacheDir: join(home, "cache"),
        env: { HF_ENDPOINT: hub.url, ...env },
        signal,
        onProgress: (each) => progress.push(each),
      },
    );
    return Array.from((await embedder.embed(["Tea bills, cuppa"], signal))[0]).slice(0, 3);
  }
  return { hub, home, embed, progress };
}

test("runs a model from a folder, without the hub", async () => {
  const { hub, embed } = await setUp(
    Object.fromEntries(Object.entries(TOY_FILES).map(([path, bytes]) => [`toy/${path}`, bytes])),
  );
  expect(await embed({ model: "~/toy" })).toEqual([2, 1, 0]);
  await expect(embed({ model: "~/absent" })).rejects.toMatchObject({ code: "model-failed" });
  expect(hub.requests).toEqual([]);
});

test("downloads a model once, with progress", async () => {
  const { hub, embed, progress } = await setUp();
  expect([await embed(), await embed()]).toEqual([
    [2, 1, 0],
    [2, 1, 0],
  ]);
  expect(hub.requests).toHaveLength(3 + OPTIONAL_FILES);
  expect(progress.at(-1)).toMatchObject({
    task: expect.stringContaining("acme/toy"),
    done: weights.length,
    total: weights.length,
  });
});

test.for([
  ["takes it up where it stopped", reply(206, weights.subarray(100))],
  ["starts again if the hub sends all", weights],
  [
    "starts again if the hub refuses the range",
    (response) => (response.req.headers.range ? reply(416) : reply(200, weights))(response),
  ],
])("after a download that stalled, %s", async ([, second]) => {
  const { hub, embed } = await setUp();
  hub.routes[WEIGHTS] = (response) =>
    response.writeHead(200, { "content-length": weights.length }).write(weights.subarray(0, 100));
  await expect(embed({ timeoutSeconds: 2 })).rejects.toThrow("silent for 2 s");
  hub.routes[WEIGHTS] = second;
  expect(await embed()).toEqual([2, 1, 0]);
  expect(hub.requests[3].headers.range).toBe("bytes=100-");
});

test.for([
  ["is kept if the file is the same", '"old"', weights.subarray(0, 100), 4],
  ["is dropped if the file has changed", '"new"', Buffer.alloc(100), 5],
])("the piece of a download that was cut off %s", async ([, etag, piece, requests]) => {
  const { hub, embed, progress } = await setUp();
  hub.routes[WEIGHTS] = async (response) => {
    response.writeHead(200, { "content-length": weights.length, etag: 'W/"old"' }).write(piece);
    while (progress.at(-1)?.total !== weights.length) await sleep(10);
    response.destroy();
  };
  await expect(embed()).rejects.toMatchObject({ code: "download-failed" });
  hub.routes[WEIGHTS] = (response) => {
    const start = response.req.headers.range ? piece.length : 0;
    response.writeHead(start > 0 ? 206 : 200, { etag }).end(weights.subarray(start));
  };
  expect(await embed()).toEqual([2, 1, 0]);
  expect(hub.requests).toHaveLength(requests + OPTIONAL_FILES);
});

test("a timeout too long for a timer does not end a download", async () => {
  const { hub, embed } = await setUp();
  hub.routes[WEIGHTS] = (response) => sleep(20).then(() => response.end(weights));
  expect(await embed({ timeoutSeconds: 1e9 })).toEqual([2, 1, 0]);
});

test("downloads at the same time all succeed", async () => {
  const { embed } = await setUp();
  expect(await Promise.all([embed(), embed(), embed()])).toEqual(Array(3).fill([2, 1, 0]));
});

test("fetches a damaged file again, but not one that was never a model", async () => {
  const { hub, home, embed } = await setUp();
  await embed();
  writeFileSync(join(home, "cache/embeddings/models/acme/toy/main/onnx/model.onnx"), "damaged");
  expect(await embed()).toEqual([2, 1, 0]);
  expect(hub.requests).toHaveLength(4 + OPTIONAL_FILES);

  hub.routes["/acme/toy/resolve/main/other.onnx"] = "not a model";
  for (const _ of [1, 2]) await expect(embed({ file: "other.onnx" })).rejects.toMatchObject({ code: "model-failed" });
  expect(hub.requests).toHaveLength(5 + OPTIONAL_FILES);
});

test("refuses other bytes for the default model", async () => {
  const { hub, embed } = await setUp();
  hub.routes["*"] = "{}";
  await expect(embed({ model: undefined })).rejects.toThrow("not what was expected");
});

test.for([
  [{ model: "acme/absent" }, {}, "the hub answered 404"],
  [{ model: "./toy" }, {}, "neither a model on the hub nor a folder"],
  [{ file: "../../model.onnx" }, {}, "neither a model on the hub nor a folder"],
  [{}, { HF_HUB_OFFLINE: "1" }, "HF_HUB_OFFLINE is set"],
])("names the cause for %j %j", async ([settings, env, message]) => {
  await expect((await setUp()).embed(settings, env)).rejects.toThrow(message);
});
