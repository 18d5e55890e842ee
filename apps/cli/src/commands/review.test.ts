import { expect, test } from "vitest";
import { machine } from "../../../../test/cli.js";
import { skillText, writeTree } from "../../../../test/folders.js";
import { serve } from "../../../../test/loopback.js";
import { USER_CONFIG } from "../../../../test/runtime.js";
import { atTerminal } from "../../../../test/terminal.js";

const SCRIPT = "project/skills/tea/scripts/brew.sh";
const TEA = { "project/skills/tea/SKILL.md": skillText("tea"), [SCRIPT]: "exit 0\npkill kettle\n" };

test("approve shows the review, and without a terminal or -y records nothing", async () => {
  const { run, json } = machine(TEA);
  const { code, stderr } = await run(["review", "approve", "tea"]);
  expect(code).toBe(2);
  expect(stderr).toMatch(/Risk +medium.*pkill.*not reviewed by AI.*brew\.sh.*pass -y/s);
  expect(await json(["review", "show", "tea"])).toMatchObject({ state: "draft", history: [] });
});

test("a skill is approved, changed and rejected", async () => {
  const { run, json, root } = machine(TEA);
  const { stdout } = await run(["review", "approve", "tea", "-y", "--no-network", "--reason", "Fine"]);
  expect(stdout).toBe('Approved "tea" (read-only and without network), until its content changes.\n');
  writeTree(root, { [SCRIPT]: "echo \x1b[2J\n" });
  expect((await run(["review", "show", "tea"])).stdout).toContain("-pkill kettle\n+echo \\u001b[2J\n");
  expect((await run(["review", "list"])).stdout).toMatch(/tea +draft +workspace +changed since/);
  expect((await json(["review", "reject", "tea", "--reason", "No"])).history.at(-1).reason).toBe("No");
  const rejected = { state: "rejected", requested: true };
  expect(await json(["review", "request", "tea"])).toMatchObject(rejected);
  expect((await json(["review", "list"])).reviews).toContainEqual(expect.objectContaining(rejected));
  expect((await run(["info", "tea"])).stdout).toMatch(/Review +rejected\n +No\n +fix: .*review approve tea/);
});

test("info says that nothing is approved while the reviews cannot be read", async () => {
  const { review } = await machine({ ...TEA, "home/.skillyard/reviews.json": "{" }).json(["info", "tea"]);
  expect(review).toMatchObject({ state: "draft", reason: expect.stringContaining("reviews.json") });
});

test("in the walk through the drafts, no skips one and Ctrl-C ends it", async (context) => {
  const files = ["a", "b", "c"].flatMap((name) => [
    [`project/skills/${name}/SKILL.md`, skillText(name)],
    [`project/skills/${name}/run.sh`, "exit 0\n"],
  ]);
  const user = machine(Object.fromEntries(files));
  expect(await atTerminal(context, user, ["review", "approve"], "n\x03y")).toMatchObject({ questions: 2, code: 1 });
});

test("the configured model is asked once, and its verdict is shown before the approval", async () => {
  const content = JSON.stringify({ risk: "critical", summary: "Stops the kettle.", findings: [] });
  const answer = JSON.stringify({ choices: [{ message: { content }, finish_reason: "stop" }] });
  const { url, requests } = await serve({ "/v1/chat/completions": answer });
  const review = { requireAi: true, ai: { provider: "openai-compatible", model: "small", baseUrl: `${url}/v1` } };
  const { run, json } = machine({ ...TEA, [USER_CONFIG]: JSON.stringify({ review }) });
  expect(await json(["review", "request", "tea"])).toMatchObject({ state: "pending", risk: "critical" });
  const { code, stderr } = await run(["review", "approve", "tea", "-y"]);
  expect(stderr).toContain("small: critical risk. Stops the kettle.");
  expect([code, requests.length]).toEqual([0, 1]);
});
