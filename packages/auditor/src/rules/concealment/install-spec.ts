import type { AuditRule, InstallSpec, RuleMatch } from "@skillyard/core";
import { mainFileOf, textsOf } from "../../kit.js";

const OUTSIDE_REGISTRY = /:\/\/|^(?:git[+@]|(?:github|gitlab|bitbucket|gist|file):)|\.(?:tgz|tar\.gz|whl|zip)$/i;

/** Finds install specs that do more than name a package of a registry. */
export const installSpec: AuditRule = {
  id: "install_spec",
  severity: "high",
  description: "Installs a dependency in an unsafe way",
  consequence: "Something other than the package that you expect could be installed.",
  help: "Flags an install spec that fetches without encryption, or whose value starts with a dash and would be taken for an option. A post-install `script` (whose text the other rules read), a download without `sha256`, and a package from an address or git only inform.",
  checkSkill({ files, manifest }) {
    if (manifest.install.length === 0) return [];
    const concerns = manifest.install.flatMap((spec) => [...concernsWith(spec)]);
    const skill = mainFileOf(files);
    const text = skill && concerns.length > 0 ? (textsOf(skill)[0]?.text ?? "") : "";
    return concerns.map((concern) => {
      const offset = Math.max(0, text.indexOf(concern.match.trim().split("\n", 1).join("")));
      const lead = text.slice(0, offset);
      const place = { line: lead.split("\n").length, column: offset - lead.lastIndexOf("\n") };
      return { ...concern, file: skill?.path ?? "SKILL.md", ...place };
    });
  },
};

function* concernsWith(spec: InstallSpec): Generator<Omit<RuleMatch, "line">> {
  const informs = { severity: "warn", flags: false } as const;
  for (const match of [spec.formula, spec.cask, spec.package, spec.module, spec.url]) {
    if (match === undefined) continue;
    if (/^\s*-/.test(match)) yield { match, message: "An install value starts with a dash, as an option does" };
    else if (/\b(?:http|ftp|git):\/\//i.test(match))
      yield { match, message: "Installs over an unencrypted connection" };
    else if (match === spec.url) {
      if (!spec.sha256) yield { match, message: "Downloads a file without a sha256 checksum", ...informs };
    } else if (OUTSIDE_REGISTRY.test(match)) yield { match, message: "Installs from outside a registry", ...informs };
  }
  if (spec.script)
    yield { match: spec.script, message: "Has a script to run after the install", ...informs, severity: "medium" };
}
