import { expect, test } from "vitest";
import { choosePlans, planInstalls } from "./index.js";

function choose(specs, required, present) {
  const host = {
    os: "linux",
    home: "/home/ada",
    env: {},
    which: (name) => (present.includes(name) ? name : undefined),
  };
  const full = specs.map(([kind, name, ...bins]) => ({ id: name, kind, package: name, bins, os: [] }));
  const choice = choosePlans(planInstalls(full, { host }), { bins: [], anyBins: [], ...required }, host);
  const commands = (plans) => plans.map(({ command }) => command);
  return { ...choice, plans: commands(choice.plans), unchecked: commands(choice.unchecked) };
}

const pdf = ["apt", "brew"].flatMap((kind) => [
  [kind, "poppler", "pdftotext", "pdfinfo"],
  [kind, "qpdf", "qpdf"],
]);
const pdfBins = { bins: ["pdftotext", "pdfinfo", "qpdf"] };

test.each([
  ["usable before auto", ["apt"], ["apt install poppler", "apt install qpdf"]],
  ["auto among the usable", ["apt", "brew"], ["brew install poppler", "brew install qpdf"]],
  ["only what is missing", ["apt", "pdftotext", "pdfinfo"], ["apt install qpdf"]],
  ["nothing when all is there", ["apt", ...pdfBins.bins], []],
])("picks %s", (_, present, plans) => {
  expect(choose(pdf, pdfBins, present).plans).toEqual(plans);
});

test("one of anyBins is enough", () => {
  const anyBins = ["qpdf", "pdfinfo"];
  expect(choose(pdf, { anyBins }, ["apt"])).toMatchObject({
    missing: ["qpdf or pdfinfo"],
    plans: ["apt install poppler"],
  });
  expect(choose(pdf, { anyBins }, ["apt", "qpdf"]).plans).toEqual([]);
});

test("a binary that only a faulty option provides is uncovered", () => {
  expect(choose([["apt", "-x", "tea"]], { bins: ["tea"] }, ["apt"])).toMatchObject({ plans: [], uncovered: ["tea"] });
});

test("a skill that requires no binary needs those of its options", () => {
  expect(choose(pdf, {}, ["apt", "qpdf"])).toMatchObject({
    missing: ["pdftotext", "pdfinfo"],
    plans: ["apt install poppler"],
  });
});

test("an option without bins provides the binary that it is named after", () => {
  const specs = ["jq", "yq"].map((name) => ["brew", name]);
  expect(choose(specs, { bins: ["jq", "yq"] }, ["brew", "jq"]).plans).toEqual(["brew install yq"]);
});

test("other options without bins are taken by kind, unless nothing calls for them", () => {
  const specs = [["brew", "leaves"], ...["leaves", "water"].map((name) => ["pip", name])];
  const both = ["leaves", "water"].map((name) => `pip install --only-binary=:all: ${name}`);
  expect(choose(specs, {}, ["pip"]).plans).toEqual(both);
  expect(choose(specs, { bins: ["tea"] }, ["pip"]).plans).toEqual(both);
  expect(choose(specs, { bins: ["tea"] }, ["pip", "tea"])).toMatchObject({ plans: [], unchecked: both });
});
