import { expect, test } from "vitest";
import { searchTools } from "./tool-search.js";

test("tools are indexed once, and again when they change", () => {
  let readings = 0;
  const inputSchema = {
    type: "object" as const,
    get properties() {
      readings++;
      return {};
    },
  };
  const found = (description: string) =>
    searchTools({ format: "mcp", tools: [{ name: "brew", description, inputSchema }], diagnostics: [] }, "coffee")
      .matches;
  expect(found("Brews tea.")).toEqual([]);
  readings = 0;
  expect([found("Brews tea."), readings]).toEqual([[], 0]);
  expect(found("Brews coffee.")).toEqual([{ name: "brew", summary: "Brews coffee." }]);
});
