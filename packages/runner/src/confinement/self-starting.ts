import { dirname, join, resolve } from "node:path";
import { expandHome, type Host } from "@skillyard/core";
import { AGENTS, entriesIn, upwardFrom, userSkillFoldersOf } from "@skillyard/core/internal";
import { gitFolderOf, isGitFolder, textOf } from "./git-folders.js";
import { entryAt } from "./real-paths.js";
import { words } from "./secret-stores.js";

/** The folders in which agents and editors keep a project's settings. */
export const SETTINGS_FOLDERS = words(".agents .claude .codex .cursor .gemini .opencode .vscode .windsurf");

const IN_GIT = words("hooks config config.worktree commondir modules worktrees");
// With HEAD, git takes the folder itself for a repository, and reads a config there.
const IN_A_PROJECT = [
  ...SETTINGS_FOLDERS,
  ...IN_GIT.map((name) => `.git/${name}`),
  ...words(`HEAD .husky .githooks .pre-commit-config.yaml lefthook.yml .lefthook.yml .envrc .mcp.json opencode.json
    opencode.jsonc .github/copilot .github/hooks .github/mcp.json .github/skills .openclaw .clinerules/hooks skills
    skillyard.json goclaw.json skillyard.lock.json skillyard-patches skills-lock.json`),
];
const IN_HOME =
  words(`.profile .bashrc .bash_profile .bash_login .bash_logout .zshrc .zshenv .zprofile .zlogin .gitconfig
  .config/git .config/fish .config/systemd .config/autostart .config/environment.d .local/bin .local/lib .local/share/systemd`);
const DEEPEST = 3;
const MOST_FOLDERS = 200;

/** What runs by itself in a folder, or would if it were there: git's hooks and config, agents' settings, skills, our config. */
export function selfStartingIn(folder: string, home: string): string[] {
  const projects = [folder, ...projectsBelow(folder)];
  const repositories = [...upwardFrom(folder), ...projects].filter((dir) => entryAt(join(dir, ".git")));
  const names = isGitFolder(folder) ? [...IN_GIT, ...IN_A_PROJECT.filter((name) => name !== "HEAD")] : IN_A_PROJECT;
  return [
    ...names.map((name) => join(folder, name)),
    // Further down, `skills` is as likely to be source code.
    ...projects.slice(1).flatMap((dir) => IN_A_PROJECT.flatMap((name) => (name[0] === "." ? join(dir, name) : []))),
    ...repositories.flatMap((dir) => namedByGitConfig(dir, home)),
  ];
}

/** What runs by itself for a user, wherever they work. */
export function selfStartingFor(user: Pick<Host, "home" | "env">): string[] {
  return [
    ...IN_HOME.map((name) => join(user.home, name)),
    ...AGENTS.flatMap((agent) => userSkillFoldersOf(agent, user)),
  ];
}

/** Whether a folder lies in a project's settings or repository, apart from the work trees that agents keep there. */
export function isInSettings(folder: string): boolean {
  const names = folder.split("/");
  return names.some(
    (name, at) =>
      name === ".git" || (SETTINGS_FOLDERS.includes(name) && !(names[at + 1] === "worktrees" && names[at + 2])),
  );
}

/** The search is bounded, since it comes before every run. */
function projectsBelow(top: string): string[] {
  const projects: string[] = [];
  const queue = [{ dir: top, depth: 0 }];
  for (const { dir, depth } of queue) {
    const entries = entriesIn(dir);
    if (depth > 0 && entries.some(({ name }) => name === ".git" || SETTINGS_FOLDERS.includes(name))) projects.push(dir);
    for (const entry of depth < DEEPEST ? entries : []) {
      const isOrdinary = entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules";
      if (isOrdinary && (depth === 0 || queue.length < MOST_FOLDERS))
        queue.push({ dir: join(dir, entry.name), depth: depth + 1 });
    }
  }
  return projects;
}

/** `core.hooksPath`, and the files that the config includes. */
function namedByGitConfig(repository: string, home: string): string[] {
  return [join(gitFolderOf(repository), "config"), join(home, ".gitconfig")].flatMap((file) =>
    [...textOf(file).matchAll(/^\s*(hookspath|path)\s*=\s*"?([^"\r\n#;]*[^"\s#;])/gim)].map(([, key = "", path = ""]) =>
      resolve(key.toLowerCase() === "path" ? dirname(file) : repository, expandHome(path, home)),
    ),
  );
}
