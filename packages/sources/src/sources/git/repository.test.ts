import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { skillText, tempFolder, writeTree } from "../../../../../test/folders.js";
import { gitRepository } from "../../../../../test/git.js";
import { installer } from "../../../fixtures/installer.js";
import { planUpdate } from "../../plan/update.js";
import { verifySite } from "../../verify.js";

const TEA = { "tea/SKILL.md": skillText("tea") };
const LOGIN = `Basic ${btoa("ana:s3cret")}`;
const MODEL = "Many weights.";
const OID = createHash("sha256").update(MODEL).digest("hex");
const pointer = (size = MODEL.length) =>
  `version https://git-lfs.github.com/spec/v1\noid sha256:${OID}\nsize ${size}\n`;

function withSubmodules(context, tree, submodules) {
  const sections = submodules.map(({ path, url }) => `[submodule "${path}"]\npath = ${path}\nurl = ${url}\n`);
  const repository = gitRepository(context, { ...tree, ".gitmodules": sections.join("") });
  for (const { path, git } of submodules)
    repository.git("update-index", "--add", "--cacheinfo", `160000,${git("rev-parse", "HEAD")},${path}`);
  repository.git("commit", "-m", "Add submodules");
  return repository;
}

/** Serves repositories by name and LFS's batch protocol, to those who log in. It records the logins that it is sent. */
async function forge({ content = MODEL, storage = undefined, isOpen = false } = {}) {
  const [logins, asked, repositories] = [new Set(), [], {}];
  const server = createServer(async (request, response) => {
    const { url, headers, method } = request;
    asked.push(url);
    if (headers.authorization) logins.add(headers.authorization);
    if (!isOpen && headers.authorization !== LOGIN)
      return response.writeHead(401, { "www-authenticate": "Basic" }).end();
    if (url === `/objects/${OID}`) return response.end(content);
    if (
      url === "/r.git/info/lfs/objects/batch" &&
      method === "POST" &&
      headers.accept === "application/vnd.git-lfs+json"
    ) {
      const { objects } = await json(request);
      const answer = (object) => ({
        ...object,
        actions: { download: { href: `${storage ?? origin}/objects/${object.oid}` } },
      });
      return response.end(JSON.stringify({ objects: objects.map(answer) }));
    }
    const [, name, path] = /^\/(\w+)\.git([^?]*)/.exec(url);
    const file = join(repositories[name], ".git", path);
    return existsSync(file) ? response.end(readFileSync(file)) : response.writeHead(404).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  function host(name, { dir, git }) {
    git("update-server-info");
    repositories[name] = dir;
    return `${origin}/${name}.git`;
  }
  return { origin, logins, asked, host };
}

/** Like many a CI script, it gives the same login to whichever host asks. */
function askPass() {
  const text = '#!/bin/sh\ncase "$1" in User*) echo ana;; *) echo s3cret;; esac\n';
  return { env: { GIT_ASKPASS: join(tempFolder({ ask: { text, mode: 0o755 } }), "ask") } };
}

test("skills in a submodule, and a submodule in a skill, are pinned by the repository's commit", async (context) => {
  const inner = gitRepository(context, { "mate/SKILL.md": skillText("mate"), "mate/water.md": "Boil." });
  const leaves = gitRepository(context, { "green.md": "Green." });
  const tree = { ...TEA, "tea/water.md": { link: "../vendor/mate/water.md" } };
  const { url } = withSubmodules(context, tree, [
    { ...inner, path: "vendor" },
    { ...leaves, path: "tea/leaves" },
  ]);
  const { planner, install, read, restoreAnew } = installer();
  expect(await install(url, { all: true })).toEqual(["tea", "vendor/mate"]);
  inner.commit({ "mate/water.md": "Simmer." });
  expect(await restoreAnew()).toEqual([]);
  expect(["mate/water.md", "tea/water.md", "tea/leaves/green.md"].map(read)).toEqual(["Boil.", "Boil.", "Green."]);
  expect((await planUpdate(planner)).changes).toMatchObject([{ action: "unchanged" }, { action: "unchanged" }]);
});

test("a remote repository's submodules get no local files, and only its own server gets the login", async (context) => {
  const [own, other] = [await forge(), await forge()];
  const inner = gitRepository(context, { "mate/SKILL.md": skillText("mate") });
  own.host("inner", inner);
  const outer = withSubmodules(context, TEA, [
    { ...inner, path: "far", url: other.host("inner", inner) },
    { ...inner, path: "local" },
    { ...inner, path: "near", url: "../inner.git" },
  ]);
  const url = own.host("r", outer);
  const gitconfig = `[credential]\nhelper = "!printf 'username=ana\\\\npassword=s3cret\\\\n' #"\n`;
  const { paths, notes } = installer({ ...askPass(), gitconfig });
  expect(await paths(url, { all: true })).toEqual(["near/mate", "tea"]);
  expect(notes.map(({ message }) => message).sort()).toEqual([
    expect.stringMatching(/"far" is not fetched.*needs a login/),
    expect.stringMatching(/"local" is not fetched.*not an https address/),
  ]);
  expect([...other.logins]).toEqual([]);
  await expect(paths(`${url}/local/mate`)).rejects.toMatchObject({ code: "submodule-failed" });
});

test("files in LFS are fetched with git's login, which their storage does not get", async (context) => {
  const storage = await forge({ isOpen: true });
  const server = await forge({ storage: storage.origin });
  const url = server.host("r", gitRepository(context, { ...TEA, "tea/model.bin": pointer() }));
  const { install, read, restoreAnew } = installer(askPass());
  await install(url);
  expect(await restoreAnew()).toEqual([]);
  expect(read("tea/model.bin")).toBe(MODEL);
  expect(await installer().paths(url.replace("//", "//ana:s3cret@"))).toEqual(["tea"]);
  expect([...storage.logins]).toEqual([]);
});

test("LFS content that is wrong, too large or on a server that may not be asked is refused", async (context) => {
  const [server, other] = [await forge({ content: "Evil weights." }), await forge()];
  const repository = gitRepository(context, TEA);
  const { install, locked } = installer(askPass());
  for (const [changes, message] of [
    [{ "tea/model.bin": pointer(2 ** 30) }, "64 MB"],
    [{ "tea/model.bin": pointer() }, "does not have the SHA-256"],
    [{ ".lfsconfig": `[lfs]\nurl = ${other.origin}/r.git/info/lfs\n` }, "status 401"],
    [{ ".lfsconfig": `[lfs]\nurl = ${repository.url}\n` }, "not an https address"],
  ]) {
    repository.commit(changes);
    await expect(install(server.host("r", repository))).rejects.toThrow(message);
  }
  expect([[...other.logins], await locked()]).toEqual([[], {}]);
});

test("allowSources binds a submodule and an LFS server before they are asked, and afterwards through the lock", async (context) => {
  const [own, modules, large] = [
    await forge({ isOpen: true }),
    await forge({ isOpen: true }),
    await forge({ isOpen: true }),
  ];
  const leaves = gitRepository(context, { "green.md": "Green." });
  const tree = { ...TEA, "tea/model.bin": pointer(), ".lfsconfig": `[lfs]\nurl = ${large.origin}/r.git/info/lfs\n` };
  const outer = withSubmodules(context, tree, [{ ...leaves, path: "tea/leaves", url: modules.host("leaves", leaves) }]);
  const url = own.host("r", outer);
  const { planner, apply, install, locked, restoreAnew } = installer();
  const allow = (...servers) =>
    Object.assign(planner.site, { allowSources: [[`${url}/tea`, ...servers.map(({ origin }) => origin)]] });

  allow();
  await expect(install(url)).rejects.toThrow(`does not allow git ${modules.origin}/leaves.git`);
  expect(modules.asked).toEqual([]);
  allow(modules);
  await expect(install(url)).rejects.toThrow(`does not allow git ${large.origin}/r.git`);
  expect(large.asked).toEqual([]);
  allow(modules, large);
  await install(url);
  expect((await locked()).tea.via).toEqual([`${modules.origin}/leaves.git`, `${large.origin}/r.git`].sort());

  allow(large);
  expect((await verifySite(planner.site)).skills).toMatchObject([{ state: "not-allowed" }]);
  expect(await restoreAnew()).toMatchObject([{ error: { code: "source-not-allowed" } }]);

  allow();
  outer.git("rm", "--cached", "tea/leaves");
  outer.commit({ ".lfsconfig": `[lfs]\nurl = ${url}/info/lfs\n` });
  own.host("r", outer);
  await apply((await planUpdate(planner)).changes);
  expect([(await locked()).tea.via, (await verifySite(planner.site)).ok]).toEqual([undefined, true]);
});

test("a local repository's LFS files come from its own store", async (context) => {
  const { url, dir } = gitRepository(context, { ...TEA, "tea/model.bin": pointer() });
  const { install, read } = installer();
  await expect(install(url)).rejects.toMatchObject({ code: "lfs-failed" });
  writeTree(dir, { [`.git/lfs/objects/${OID.slice(0, 2)}/${OID.slice(2, 4)}/${OID}`]: MODEL });
  await install(url);
  expect(read("tea/model.bin")).toBe(MODEL);
});
