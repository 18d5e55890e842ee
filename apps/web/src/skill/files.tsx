import type { FileContent, SkillDetail } from "@skillyard/team/api";
import { Link, useLocation } from "wouter";
import { Browser } from "../files/browser.js";
import { Download, Omitted, Picture } from "../files/parts.js";
import { usePlace } from "../files/place.js";
import { isPicture, useText } from "../files/versions.js";
import { Code } from "../text/code.js";
import { FileBox } from "../text/file-box.js";
import { isMarkdown } from "../text/links.js";
import { type Note, Notes } from "../text/notes.js";
import { Visible } from "../text/visible.js";
import { Badge } from "../ui/badge.js";
import { Empty, Loaded } from "../ui/states.js";
import { size } from "../ui/values.js";
import { mainPathOf } from "./main-file.js";
import { Prose } from "./prose.js";

/** The API's answer with a version's files. */
export interface SkillFiles {
  digest: string;
  files: FileContent[];
}

type Listed = SkillDetail["files"][number];

const FRONTMATTER = /^---\r?\n.*?\n---[ \t]*(?:\r?\n|$)/s;

/** A skill's files, and the file or folder that the address names. */
export function Files({ skill, notes }: { skill: SkillDetail; notes: Note[] }) {
  const { file: open = mainPathOf(skill.files) } = usePlace();
  const file = skill.files.find(({ path }) => path === open);
  const inside = open.endsWith("/") ? skill.files.filter(({ path }) => path.startsWith(open)) : [];
  return (
    <Browser files={skill.files} notes={notes} current={open}>
      {file ? (
        <File key={open} skill={skill} file={file} notes={notes.filter((note) => note.file === open)} />
      ) : inside.length > 0 ? (
        <Folder path={open} files={inside} />
      ) : (
        <Empty title="This version has no such file">Choose one from the list.</Empty>
      )}
    </Browser>
  );
}

function File({ skill, file, notes }: { skill: SkillDetail; file: Listed; notes: Note[] }) {
  const { path } = file;
  const { note, source, hrefOf } = usePlace();
  const [, navigate] = useLocation();
  const isRendered = isMarkdown(path) && !note && !source;
  return (
    <FileBox
      path={path}
      about={
        <>
          {file.executable && <Badge of="executable" />}
          <small>{size(file.size)}</small>
          {isMarkdown(path) && (
            <Link href={hrefOf({ file: path, source: isRendered ? "1" : undefined })}>
              {isRendered ? "Source" : "Rendered"}
            </Link>
          )}
          <Download of={skill} path={path} />
        </>
      }
    >
      {isPicture(path) && <Picture of={skill} path={path} />}
      <Loaded query={useText(skill, path)}>
        {({ text = "", ...content }) => {
          const head = FRONTMATTER.exec(text)?.[0] ?? "";
          return (
            <>
              <Omitted path={path} file={content} />
              {isRendered ? (
                <div className="pad stack">
                  {notes.length > 0 && (
                    <Notes notes={notes} onGo={({ id }) => navigate(hrefOf({ file: path, note: id }))} />
                  )}
                  {head && (
                    <pre className="frontmatter">
                      <Visible text={head.replaceAll("\r\n", "\n")} />
                    </pre>
                  )}
                  <Prose skill={skill} path={path} text={text.slice(head.length)} />
                </div>
              ) : (
                <Code after={text} notes={notes} current={note} />
              )}
            </>
          );
        }}
      </Loaded>
    </FileBox>
  );
}

function Folder({ path, files }: { path: string; files: Listed[] }) {
  const { hrefOf } = usePlace();
  return (
    <FileBox path={path}>
      <ul className="list">
        {files.map((file) => (
          <li key={file.path}>
            <Link className="grow mono" href={hrefOf({ file: file.path })}>
              <Visible text={file.path.slice(path.length)} />
            </Link>
            <small>{size(file.size)}</small>
          </li>
        ))}
      </ul>
    </FileBox>
  );
}
