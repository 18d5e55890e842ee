import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { skillText } from "../../../../test/folders.js";
import { yard } from "../../../../test/runtime.js";

test.for([
  { file: "mcp.json", guide: false },
  { file: "mcp.json", guide: true },
  { file: "openapi.json", guide: false },
  { file: "openapi.json", guide: true },
])("a call names the user's broken $file, and not its copy, with SKILL.md: $guide", async ({ file, guide }) => {
  const { runtime, project } = await yard({
    [`project/skills/tea/${file}`]: '{"tea": ',
    ...(guide && { "project/skills/tea/SKILL.md": skillText("tea") }),
  });
  onTestFinished(runtime.close);
  await expect(runtime.call("tea", "brew")).rejects.toMatchObject({
    file: join(project, "skills/tea", file),
    line: 1,
    message: expect.stringContaining("is not valid JSON"),
    fix: expect.not.stringContaining("no tools"),
  });
});
