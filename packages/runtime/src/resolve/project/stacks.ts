import type { Manifest } from "@skillyard/core";

/** A language, framework or tool that a project plainly uses or does not. */
export interface Stack {
  title: string;
  /** What people call it and its own tools, in lower case. */
  words: readonly string[];
  /** Names of files and, with their dot, extensions. A manifest shows what a project is. */
  manifests: readonly string[];
  sources: readonly string[];
  /** In `package.json`. */
  dependency?: string;
}

function stack(title: string, words: string, manifests: string, sources: string, dependency?: string): Stack {
  const listOf = (text: string): string[] => text.split(" ").filter(Boolean);
  return { title, words: listOf(words), manifests: listOf(manifests), sources: listOf(sources), dependency };
}

/** Only those that files give away. A service, such as a cloud or a database, leaves no sure trace. */
export const STACKS: readonly Stack[] = [
  stack("Angular", "angular", "angular.json", "", "@angular/core"),
  stack("C or C++", "cpp cmake vcpkg", "cmakelists.txt meson.build", ".c .cc .cpp .cxx .hpp"),
  stack("Dart", "dart flutter", "pubspec.yaml", ".dart"),
  stack(
    ".NET",
    "dotnet csharp fsharp aspnet aspnetcore blazor msbuild nuget xunit nunit mstest",
    ".csproj .fsproj .sln .slnx",
    ".cs .fs",
  ),
  stack("Elixir or Erlang", "elixir erlang", "mix.exs rebar.config", ".ex .exs .erl"),
  stack("Go", "golang", "go.mod go.work", ".go"),
  stack(
    "Java or Kotlin",
    "java kotlin junit springboot maven gradle",
    "pom.xml build.gradle build.gradle.kts",
    ".java .kt",
  ),
  stack(
    "JavaScript",
    "javascript typescript nodejs js ts npm pnpm jest vitest",
    "package.json deno.json tsconfig.json",
    ".js .mjs .cjs .jsx .ts .mts .tsx",
  ),
  stack("PHP", "php laravel symfony phpunit", "composer.json", ".php"),
  stack(
    "Python",
    "python pytest django fastapi ruff",
    "pyproject.toml requirements.txt setup.py pipfile",
    ".py .ipynb",
  ),
  stack("React", "react nextjs", "", ".jsx .tsx", "react"),
  stack("Ruby", "ruby rails rspec", "gemfile .gemspec", ".rb"),
  stack("Rust", "rust clippy", "cargo.toml", ".rs"),
  stack("Scala", "scala sbt", "build.sbt", ".scala"),
  stack("Svelte", "svelte sveltekit", "", ".svelte", "svelte"),
  stack("Swift", "swift swiftui xcode", "package.swift project.pbxproj", ".swift"),
  stack("Terraform", "terraform opentofu terragrunt", "terragrunt.hcl main.tf", ".tf .tofu"),
  stack("Vue", "vue nuxt pinia", "", ".vue", "vue"),
];

const BY_WORD = new Map(STACKS.flatMap((each) => each.words.map((word) => [word, each])));
const CODE = "tests?|testing|code|codebases?|projects?|apps?|applications?|services?|modules?|programs?|builds?";
const SUBJECTS = new RegExp(`\\b(?=(\\w+) (?:\\w+ )?(?:${CODE})\\b)`, "g");
// "Go" is an everyday word, so it names the language only in such company.
const GO = new RegExp(`\\b(?:(?:in|with|using|for) go|go (?:${CODE}|mod|vet))\\b(?! (?:to|live)\\b)`, "gi");
const DESCRIPTION_HEAD = 200;

/**
 * The stacks that a skill is for: those in its name, or else those whose code its description opens with. A skill that
 * is merely written in Python, as one for PDFs may be, is for none.
 */
export function stacksOfSkill({ name, description }: Pick<Manifest, "name" | "description">): Stack[] {
  const named = stacksIn(name.replace(/(?<!no[- ])\bgo\b(?![- ](?:to|live|no)\b)/gi, "golang"));
  if (named.length > 0) return named;
  const head = plainWords(description.slice(0, DESCRIPTION_HEAD));
  const subjects = stacksIn([...head.matchAll(SUBJECTS)].map(([, word]) => word).join(" "));
  return subjects.length > 0 ? [...new Set([...subjects, ...stacksIn(head)])] : [];
}

/** The stacks that a request names, by a word or by a file. */
export function stacksOfRequest(message: string): Set<Stack> {
  const files = [...new Set(message.toLowerCase().match(/[\w.-]+/g))].map((word) => word.replace(/\.$/, ""));
  const traces = new Set(files.flatMap(tracesOf));
  const byFile = STACKS.filter(({ manifests, sources }) => [...manifests, ...sources].some((each) => traces.has(each)));
  return new Set([...stacksIn(message), ...byFile]);
}

/** A file's name and its extension, as a stack lists them. */
export function tracesOf(file: string): string[] {
  const name = file.toLowerCase();
  return name.includes(".") ? [name, name.slice(name.lastIndexOf("."))] : [name];
}

function stacksIn(text: string): Stack[] {
  // A version does not change the stack: react19, python3.
  const words = plainWords(text).match(/[a-z]+/g) ?? [];
  return [...new Set(words.flatMap((word) => BY_WORD.get(word) ?? []))];
}

function plainWords(text: string): string {
  return text
    .replace(/(?<=[a-z,] )Go\b/g, "golang")
    .replace(GO, (phrase) => phrase.replace(/\bgo\b/i, "golang"))
    .toLowerCase()
    .replace(/\bc\+\+/g, "cpp")
    .replace(/\b[cf]#|(?<!\w)\.net\b/g, "dotnet")
    .replace(/\bspring[- ]boot\b/g, "springboot")
    .replace(/\b(next|node)\.js\b/g, "$1js");
}
