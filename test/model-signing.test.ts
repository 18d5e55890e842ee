import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { identity, privatePem, publicPem } from "./certificates.js";
import { machine } from "./cli.js";
import { skillText, writeTree } from "./folders.js";
import { needs } from "./needs.js";

// With keys and certificates, the reference tool uses no network.
const hasTool = spawnSync("model_signing", ["--version"]).status === 0;
const SKILL = "skills/tea";
const SIGNATURE = ["--signature", `${SKILL}/skill.oms.sig`];

const WAYS = {
  key: {
    trusted: "public.pem",
    ourSign: [],
    theirSign: ["key", "--private_key", "key.pem"],
    theirVerify: ["key", "--public_key", "public.pem"],
  },
  certificate: {
    trusted: "root.pem",
    ourSign: ["--certificate", "middle.pem", "--certificate", "signer.pem"],
    theirSign:
      "certificate --private_key key.pem --signing_certificate signer.pem --certificate_chain middle.pem".split(" "),
    theirVerify: ["certificate", "--certificate_chain", "root.pem"],
  },
};

test.for([
  ["key", "P-256"],
  ["key", "P-521"],
  ["certificate", "P-384"],
] as const)(
  "we and model-signing verify each other's bundles, with a %s on %s",
  { timeout: 120_000 },
  async ([way, curve], context) => {
    needs(context, "model_signing, from the Python package model-signing", hasTool);
    const root = identity("Root", { authority: true });
    const middle = identity("Middle", { issuer: root, authority: true });
    const signer = identity("Signer", { issuer: middle, curve });
    const { project, run, json } = machine();
    writeTree(project, {
      "root.pem": root.pem,
      "middle.pem": middle.pem,
      "signer.pem": signer.pem,
      "key.pem": privatePem(signer),
      "public.pem": publicPem(signer),
    });
    const dir = join(project, SKILL);
    writeTree(dir, {
      "SKILL.md": skillText("tea"),
      "a/x.py": "",
      "a-b.md": "1",
      "thé vert.md": "2",
      ".gitignore": "3",
      "a/.gitignore": "4",
    });
    const { trusted, ourSign, theirSign, theirVerify } = WAYS[way];
    const tool = (...args: string[]) => execa("model_signing", [...args, ...SIGNATURE, SKILL], { cwd: project });
    const state = async () => (await json(["info", "tea"])).signature.state;
    await run(["publishers", "add", "acme", trusted, "-y"]);

    await tool("sign", ...theirSign);
    expect(await state()).toBe("verified");

    rmSync(join(dir, "skill.oms.sig"));
    await run(["sign", SKILL, "--key", "key.pem", ...ourSign]);
    expect((await tool("verify", ...theirVerify)).stdout).toContain("succeeded");

    writeTree(dir, { "a/x.py": "changed" });
    await expect(tool("verify", ...theirVerify)).rejects.toThrow("Hash mismatch");
    expect(await state()).toBe("invalid");
  },
);
