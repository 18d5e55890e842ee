import { readSkillContent, type SkillFile, SkillyardError } from "@skillyard/core";
import { unpack } from "@skillyard/transfer";
import { httpError } from "../../http.js";
import { type Checked, checkFiles, tooLarge } from "./uploads.js";

const EXTENSION = /\.(?:zip|skill|tar|tgz|tbz2?|tar\.gz|tar\.bz2)$/i;

/** The skill in a zip or tar archive, which is unpacked beside it. `filename` names a skill that has no top folder. */
export async function uploadOfArchive(file: string, filename: string | undefined): Promise<Checked<SkillFile>> {
  const to = `${file}-files`;
  await unpack(file, { to }).catch(refuse);
  const { files, problems } = readSkillContent(to);
  const [problem] = problems;
  if (problem?.kind === "limit") throw tooLarge(`In the archive, ${problem.message.replace(/, the limit$/, "")}`);
  if (problem)
    throw httpError(400, "unsafe-archive", `In the archive, ${problem.message}.`, "Pack plain files and folders.");
  return checkFiles(files, filename?.split(/[/\\]/).at(-1)?.replace(EXTENSION, ""));
}

function refuse(error: unknown): never {
  if (!(error instanceof SkillyardError)) throw error;
  throw httpError(error.code === "archive-too-large" ? 413 : 400, error.code, error.message, error.fix ?? "");
}
