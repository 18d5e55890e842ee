import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { Visible } from "../text/visible.js";
import { type Folder, filesBelow } from "./folders.js";
import { usePlace } from "./place.js";

interface TreeProps<File> {
  folder: Folder<File>;
  current: string | undefined;
  /** Whether folders start open. */
  unfolded: boolean;
  /** What stands beside a file, or beside a closed folder for its files. */
  marksOf(files: File[]): ReactNode;
}

/** A folder's files as links, and its folders to open. */
export function Tree<File extends { path: string }>(props: TreeProps<File>) {
  const { folder, current, marksOf } = props;
  const { hrefOf } = usePlace();
  return (
    <ul>
      {folder.files.map((file) => (
        <Entry key={file.path} isCurrent={file.path === current}>
          <Link className="grow" href={hrefOf({ file: file.path })} aria-current={file.path === current}>
            <Visible text={file.path.slice(folder.path.length)} />
          </Link>
          {marksOf([file])}
        </Entry>
      ))}
      {folder.folders.map((inner) => (
        <Branch key={inner.path} {...props} folder={inner} name={inner.path.slice(folder.path.length)} />
      ))}
    </ul>
  );
}

function Entry({ isCurrent, children }: { isCurrent: boolean; children: ReactNode }) {
  const ref = useRef<HTMLLIElement>(null);
  useEffect(() => {
    // scrollIntoView would move the page as well.
    const [entry, tree] = [ref.current, ref.current?.closest("nav")];
    if (!isCurrent || !entry || !tree) return;
    const top = entry.offsetTop - tree.scrollTop;
    if (top < 0 || top + entry.offsetHeight > tree.clientHeight)
      tree.scrollTop = entry.offsetTop - tree.clientHeight / 2;
  }, [isCurrent]);
  return (
    <li ref={ref} className="leaf">
      {children}
    </li>
  );
}

function Branch<File extends { path: string }>({ name, ...props }: TreeProps<File> & { name: string }) {
  const { folder, current, unfolded, marksOf } = props;
  const holdsCurrent = current?.startsWith(folder.path) ?? false;
  const [isOpen, setOpen] = useState(unfolded || holdsCurrent);
  useEffect(() => {
    if (current?.startsWith(folder.path)) setOpen(true);
  }, [current, folder.path]);
  return (
    <li>
      <div className="leaf">
        <button type="button" className="disclosure grow" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Visible text={name} />
        </button>
        {!isOpen && marksOf(filesBelow(folder))}
      </div>
      {isOpen && <Tree {...props} />}
    </li>
  );
}
