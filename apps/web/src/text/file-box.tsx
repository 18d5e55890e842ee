import type { ReactNode } from "react";
import { Visible } from "./visible.js";

/** What is shown of a file or a folder, under its path and whatever else is said about it. */
export function FileBox({ path, about, children }: { path: string; about?: ReactNode; children: ReactNode }) {
  return (
    <section className="file" aria-label={path}>
      <header>
        <span className="mono grow">
          <Visible text={path} />
        </span>
        {about}
      </header>
      {children}
    </section>
  );
}
