import type { FileText } from "@skillyard/team/api";
import { size } from "../ui/values.js";
import { isPicture, rawAddress, type VersionOf } from "./versions.js";

interface FileOf {
  of: VersionOf;
  path: string;
}

/** The link that saves a file. */
export function Download({ of, path }: FileOf) {
  return (
    <a href={rawAddress(of, path)} download aria-label={`Download ${path}`}>
      Download
    </a>
  );
}

/** A picture. In an `img`, an SVG runs no script and loads nothing. */
export function Picture({ of, path, caption }: FileOf & { caption?: string | undefined }) {
  return (
    <figure className="picture">
      <img src={rawAddress(of, path)} alt={path} />
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

/** Says why a file's text is not shown, unless it is, or its picture is. */
export function Omitted({ path, file }: { path: string; file: FileText }) {
  if (!file.omitted || isPicture(path)) return null;
  const why = file.omitted === "binary" ? "binary" : "too large to show";
  return (
    <p className="muted pad">
      This file is {why} ({size(file.size)}). Download it to look inside.
    </p>
  );
}
