import { expect, test } from "vitest";
import { isMostlyLatin } from "./default-model.js";
import { askOf, bodyLinesOf, clausesOf } from "./passages.js";

const BODY = `# How to brew tea

<!-- A note for
the next editor -->
1. **Boil** the \`water\` first, see https://example.com/a_b
Too short

\`\`\`\`md
Not these three words
\`\`\`
Nor these three words
\`\`\`\`
| Leaves | Time in minutes |
|---|---|
先烧水，再放茶叶，然后等待
> Pour it slowly.`;

test.for(["\n", "\r\n", "\r"])("a body with the line end %j gives its prose alone", (end) => {
  expect(bodyLinesOf(BODY.replaceAll("\n", end), isMostlyLatin)).toEqual([
    "Boil the water first, see",
    "Leaves Time in minutes",
    "Pour it slowly.",
  ]);
});

test.for([
  ["Start it with `<!--` in HTML.\n", ["Start it with <!-- in HTML."]],
  ["```html\n<!-- left open here\n```\n", []],
  ["- ```sh\n  brew some green tea\n  ```\n", []],
  ["```\n```js\nbrew some green tea\n```\n", []],
  ["Warm the <!-- not this --> pot first.\n", ["Warm the pot first."]],
])("prose goes on after %j", ([opening, lines]) => {
  expect(bodyLinesOf(`${opening}Pour it slowly.`, () => true)).toEqual([...lines, "Pour it slowly."]);
});

test("the ask after a long log is found", () => {
  expect(askOf(`It fails.\n${"Log line 76\n".repeat(1000)}Please fix the kettle.`).last).toBe("Please fix the kettle.");
});

test("a huge body gives a few short lines", () => {
  const lines = bodyLinesOf(`${"tea for two ".repeat(100)}\n`.repeat(1000), () => true);
  expect([lines.length, lines[0].length]).toEqual([16, 300]);
});

test.for([
  ["Brew tea. Use for oolong, green tea, matcha", ["Brew tea.", "Use for oolong,", "green tea,"]],
  ["Oolong", ["Oolong"]],
  [" ", ["pot"]],
])("the clauses of %j", ([description, clauses]) => {
  expect(clausesOf({ name: "pot", description })).toEqual(clauses);
});

test("a request's ask passes over its code and a last single word", () => {
  expect(
    askOf("My kettle has been slow all week long, sadly:\n```\nerror at line 3\n```\nCan you fix it? Thanks"),
  ).toEqual({
    last: "Can you fix it?",
    starts: ["My kettle has been slow all week", "Can you fix it?"],
  });
  expect(askOf("```kettle")).toEqual({ last: "```kettle", starts: ["```kettle"] });
});
