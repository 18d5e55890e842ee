import { readdirSync, utimesSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { tempFolder } from "../../../../../test/folders.js";
import { teamServer } from "../../../../../test/server.js";
import { eventually } from "../../fixtures/stores.js";

test("no upload stays in the temporary folder after a kill, a lost client or a stop", async () => {
  const [dataDir, others] = [tempFolder(), ["skillyard-upload-Active", "skillyard-upload-notes.d"]];
  const names = ["skillyard-upload-Killed", ...others];
  const root = tempFolder(Object.fromEntries(names.map((name) => [`${name}/body`, ""])));
  for (const name of [names[0], others[1]]) utimesSync(join(root, name), 0, 0);
  for (const variable of ["TMPDIR", "TEMP"]) vi.stubEnv(variable, root);
  onTestFinished(() => void vi.unstubAllEnvs());
  const uploads = () => readdirSync(root).filter((name) => name.startsWith("skillyard-upload-"));
  const { url, admin, close } = await teamServer({ dataDir, graceMs: 0 });
  await eventually(() => uploads().sort()).toEqual(others);

  async function halfAnUpload() {
    const headers = { authorization: `Bearer ${admin.token}`, "content-length": 1000 };
    const upload = request(`${url}/api/v1/skills`, { method: "POST", headers }).on("error", () => {});
    upload.write("{");
    await eventually(uploads).toHaveLength(3);
    return upload;
  }
  (await halfAnUpload()).destroy();
  await eventually(uploads).toHaveLength(2);
  await halfAnUpload();
  await close();
  expect(uploads().sort()).toEqual(others);
});
