import { createHash } from "node:crypto";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { machine } from "./cli.js";

/** The folder of the samples of version 1. */
export const SAMPLES = fileURLToPath(new URL("stored-formats/1", import.meta.url));

const WRITTEN_IN = "/srv/project";
const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

// Trust and receipts are tied to the workspace's path by these hashes. They are spelled out and not imported, so that a
// change to the product's own makes the tests fail.
export const receiptOf = (project: string, name: string): string =>
  `receipts/${sha256(join(project, "skills", name))}.json`;
const fingerprintOf = (project: string): string =>
  sha256(`${project}
["skillyard.json",["runner","allowBins",0],"kettle"]
["skillyard.json",["runner","env"],{"KUBECONFIG":"kube.yaml"}]
["skillyard.json",["skills","workspaceDir"],"./skills"]`);

/** A machine with a copy of the sample home folder and workspace, whose team server is at `url`. */
export function sampleMachine(url: string, variables: Record<string, string> = {}) {
  const user = machine({}, variables);
  for (const folder of ["home", "project"]) cpSync(join(SAMPLES, folder), join(user.root, folder), { recursive: true });
  const state = (path: string): string => join(user.home, ".skillyard", path);

  for (const name of ["tea", "mocha"]) {
    renameSync(state(receiptOf(WRITTEN_IN, name)), state(receiptOf(user.project, name)));
  }
  replaceIn(state("trust.json"), JSON.stringify(WRITTEN_IN), JSON.stringify(user.project));
  replaceIn(state("trust.json"), fingerprintOf(WRITTEN_IN), fingerprintOf(user.project));
  for (const file of ["login.json", "team/index.json"]) replaceIn(state(file), "http://127.0.0.1:38811", url);
  return { ...user, state, receipt: (name: string) => state(receiptOf(user.project, name)) };
}

/** Replaces the first `before` in a file, which must hold it. */
export function replaceIn(file: string, before: string, after: string): void {
  const text = readFileSync(file, "utf8");
  if (!text.includes(before)) throw new Error(`${file} does not hold ${before}.`);
  writeFileSync(
    file,
    text.replace(before, () => after),
  );
}
