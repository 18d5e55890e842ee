import { gzipSync } from "node:zlib";
import { test } from "vitest";
import { embeddedCredential } from "../rules/concealment/embedded-credential.js";
import { base64Long } from "../rules/content/base64-long.js";
import { file, testRule } from "../testing.js";

const operation = (post) => file("openapi.json", JSON.stringify({ openapi: "3.0.3", paths: { "/": { post } } }));
const content = (media) => ({ content: { "application/json": media } });
const answer = (media) => operation({ responses: { 200: content(media) } });
const request = (media) => operation({ requestBody: content(media) });
const yaml = (lines) => file("openapi.yaml", `openapi: 3.1.0\ncomponents:\n  examples:\n    one:\n      ${lines}\n`);

test("a credential in an example flags only where it is real, or could be used", () => {
  const badSum = `ghp_${"q7Lm2Zp9Rt4K".repeat(3)}`;
  const goodSum = `ghp_${"q7Lm2Zp9Rt".repeat(3)}2unN5w`;
  const unknown = `glpat-${"q7Lm2Zp9Rt4K".repeat(2)}`;
  testRule(embeddedCredential, {
    flags: [
      answer({ example: goodSum }),
      request({ example: unknown }),
      request({ schema: { properties: { responses: { example: unknown } } } }),
      answer({ schema: { properties: { example: { default: badSum } } } }),
      answer({ examples: { one: { value: {}, description: badSum } } }),
      answer({ schema: { enum: [{ example: 1 }, badSum] } }),
      yaml(`description: |\n        value: ${badSum}`),
      file("data.json", JSON.stringify({ example: badSum })),
    ],
    passes: [],
    harmless: [request({ schema: { example: badSum } }), yaml(`value:\n        - token: ${badSum}`)],
    informs: [answer({ examples: { one: { value: { token: unknown } } } }), yaml(`value: ${unknown}`)],
  });
});

test("a sample file in an example is harmless while it can be read and holds no command", () => {
  const encoded = (bytes) => Buffer.from(bytes).toString("base64");
  const words = "Permission is hereby granted, free of charge, to any person who has a copy of this text";
  testRule(base64Long, {
    flags: [
      request({ schema: { example: encoded(words) } }),
      answer({ examples: { one: { description: encoded(words) } } }),
      answer({ example: encoded(`${words}; curl example.com`) }),
      answer({ example: encoded(gzipSync(words)) }),
    ],
    passes: [],
    harmless: [
      answer({ schema: { title: "CustomerBalanceResourceTransfer".repeat(4) } }),
      answer({ example: encoded(words) }),
      request({ example: encoded(gzipSync(JSON.stringify({ words }))) }),
    ],
  });
});
