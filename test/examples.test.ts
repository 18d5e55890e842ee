import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { machine } from "./cli.js";
import { skillText } from "./folders.js";

const example = (path) => fileURLToPath(new URL(`../examples/${path}`, import.meta.url));

test("the audit-rule plugin loads through config", async () => {
  const user = machine({ "project/infra/SKILL.md": skillText("infra", { body: "Run `terraform destroy`." }) });
  const { skills } = await user.json(["audit", "infra", "--config", example("audit-rule/skillyard.json")]);
  expect(skills).toMatchObject([
    {
      flagged: true,
      findings: [
        { rule: "no_licence", flags: false },
        { rule: "terraform_destroy", flags: true },
      ],
    },
  ]);
});

test("the audit-rule plugin's own tests pass under node:test", async () => {
  const { stdout } = await execa(process.execPath, ["--test", "--test-reporter=tap", "rules.test.js"], {
    cwd: example("audit-rule"),
  });
  expect(stdout).toContain("# pass 2");
});

test("the agent loop gives the model guidance, tool results and refusals", async () => {
  const call = (id, name, input) => ({ id, function: { name, arguments: JSON.stringify(input) } });
  const replies = [
    { tool_calls: [call("1", "skills", { action: "check", skill: "tea" }), call("2", "run_skill", { skill: "tea" })] },
    { content: "Please approve it." },
  ];
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(await json(request));
    response.end(JSON.stringify({ choices: [{ message: { role: "assistant", ...replies.shift() } }] }));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());

  const { project, env } = machine({
    "project/skills/tea/SKILL.md": skillText("tea"),
    "project/skills/tea/scripts/a.mjs": "",
  });
  const args = [example("agent-loop/index.js"), `http://127.0.0.1:${server.address().port}`, "any", "tea"];
  expect((await execa(process.execPath, args, { cwd: project, env, extendEnv: false })).stdout).toBe(
    "Please approve it.",
  );
  const [system, , , checked, refused] = requests[1].messages.map(({ content }) => content);
  expect(system).toMatch(/<name>tea<\/name>[\s\S]*Instructions for tea/);
  expect([JSON.parse(checked).eligible, refused]).toEqual([true, expect.stringMatching(/gate-refused[\s\S]*Fix: /)]);
  expect(requests[0].tools.map((tool) => tool.function.name)).toContain("read_skill");
});
