import type { InstallSpec } from "@skillyard/core";
import { refusal, requireTarget } from "./target.js";

/** How one installer's registry names a package. Installers take any other text for a path, an address or an alias. */
export interface Naming {
  pattern: RegExp;
  example: string;
}

const JS_NAME = /(?:@\w[\w.-]*\/)?\w[\w.-]*/.source;
const JS_VERSION = /\*|(?:[\^~=]|[<>]=?)?\w[\w.+*-]*/.source;
const PYTHON_NAME = /[a-z\d][\w.-]*(?:\[[\w., -]+\])?/.source;
const PYTHON_VERSION = / *(?:[~!=]=|===|[<>]=?) *\d[\w.*+!]*/.source;

const naming = (pattern: string, example: string): Naming => ({
  pattern: new RegExp(`^(?:${pattern})$`, "i"),
  example,
});

/** The names that each family of installers takes. */
export const NAMES = {
  js: naming(`${JS_NAME}(?:@(?:${JS_VERSION}))?`, "tea, @scope/tea or tea@1.2"),
  python: naming(
    `${PYTHON_NAME}(?:${PYTHON_VERSION}(?: *,${PYTHON_VERSION})*|@latest|@\\d[\\w.]*)?`,
    "tea, tea[extra] or tea>=1.2",
  ),
  brew: naming(/(?:\w[\w-]*\/\w[\w.-]*\/)?\w[\w.+@-]*/.source, "tea, tea@2 or owner/tap/tea"),
  // Go compiles and runs nothing, so a folder of the skill's own audited files is safe too.
  go: naming(
    /(?:\w[\w-]*(?:\.[\w-]+)+|\.)(?:\/\w[\w.~+-]*)*(?:\/\.\.\.)?(?:@\w[\w.+-]*)?/.source,
    "example.com/tea@v1.2.0, or ./cmd/tea in the skill",
  ),
  cargo: naming(/\w[\w-]*(?:@[\^~=]?\d[\w.+*-]*)?/.source, "tea or tea@1.2.0"),
  // To apt, a closing "-" means "remove".
  apt: naming(/[a-z\d][a-z\d+.-]*(?::[a-z\d-]+)?(?:=\d[\w.+:~*-]*|\/[a-z][a-z-]*)?(?<!-)/.source, "tea or tea=1.2-1"),
  docker: naming(
    /\w[\w.-]*(?::\d+(?=\/))?(?:\/\w[\w.-]*)*(?::\w[\w.-]*)?(?:@sha256:[\da-f]{64})?/.source,
    "tea, owner/tea:1.2 or ghcr.io/owner/tea",
  ),
};

/** With one of these endings, a name or a version is read as a file or a repository. */
const FILE_ENDING = /\.(?:tgz|tbz2?|txz|tlz|tar(?:\.\w+)?|zip|whl|egg|git|rb|json|d?deb|dsc|changes)(?:$|[^\w./-])/i;

/** Throws unless `target` is a package's name. The refusal does not quote it, since an address may hold a credential. */
export function assertName(target: string, { pattern, example }: Naming): string {
  if (pattern.test(target) && !FILE_ENDING.test(target)) return target;
  throw refusal(`it must name a package, such as ${example}, and not a file, an address or an alias`);
}

/** The package that a spec names, in `package` or a field that stands in for it. */
export function requireName(spec: InstallSpec, names: Naming): string {
  return assertName(requireTarget(spec, "package", "module", "formula"), names);
}
