import { mainPathOf } from "../skill/main-file.js";

/** A folder of a skill. Its path ends in a slash, or is empty at the top. */
export interface Folder<File> {
  path: string;
  files: File[];
  folders: Folder<File>[];
}

/** Sorts files into folders, with `SKILL.md` first. */
export function foldersOf<File extends { path: string }>(files: readonly File[], path = ""): Folder<File> {
  const here: File[] = [];
  const below = new Map<string, File[]>();
  for (const file of files) {
    const folder = file.path.slice(0, file.path.indexOf("/", path.length) + 1);
    if (folder === "") here.push(file);
    else if (!below.get(folder)?.push(file)) below.set(folder, [file]);
  }
  const main = mainPathOf(here);
  here.sort((a, b) => Number(b.path === main) - Number(a.path === main));
  return { path, files: here, folders: [...below].map(([folder, inside]) => foldersOf(inside, folder)) };
}

/** All files in and below a folder, as its tree lists them. */
export function filesBelow<File>({ files, folders }: Folder<File>): File[] {
  return [...files, ...folders.flatMap(filesBelow)];
}
