import type { FileContent } from "@skillyard/team/api";
import { useQuery } from "@tanstack/react-query";
import { useId } from "react";
import { Loaded, Notice } from "../ui/states.js";
import { Editor } from "./editor.js";
import { readNewest } from "./newest.js";

const TEMPLATE = `---
name: my-skill
description: Say what this skill does. Use when the request is about that.
---

# My skill

Write the steps that an agent should follow.
`;
const NEW_FILES: FileContent[] = [{ path: "SKILL.md", content: TEMPLATE, encoding: "utf8", executable: false }];

/** The editor, on a template. */
export function NewSkillPage() {
  return <Editor start={{ files: NEW_FILES }} />;
}

/** The editor, on a skill's newest version. */
export function EditPage({ id }: { id: string }) {
  // An edit starts from what the server has now, never from the cache, and nothing that is read later replaces it.
  const query = useQuery({
    queryKey: ["api", "edit", id, useId()],
    queryFn: ({ signal }) => readNewest(id, signal),
    staleTime: ({ state }) => (state.data ? "static" : 0),
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {(newest) =>
        newest.skill.can.includes("edit") ? (
          <Editor key={id} start={newest} />
        ) : (
          <Notice tone="warn">You cannot edit {newest.skill.name}. Fork it to get a copy of your own.</Notice>
        )
      }
    </Loaded>
  );
}
