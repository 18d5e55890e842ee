import type { SkillDetail } from "@skillyard/team/api";
import { useId } from "react";
import { useLocation, useSearchParams } from "wouter";
import { skillPath, withQuery } from "../api/paths.js";
import { Changes } from "../files/changes.js";

/** The address of the changes from one of a skill's versions to another. */
export function changesHref(id: string, from: number | undefined, to: number): string {
  return withQuery(skillPath(id), { view: "changes", from, to });
}

/** The changes between the two versions that the address names: by default, the one shown and the one before it. */
export function Compare({ skill }: { skill: SkillDetail }) {
  const id = useId();
  const [search] = useSearchParams();
  const [, navigate] = useLocation();
  const numbers = skill.versions.map(({ number }) => number);
  const to = Number(search.get("to")) || skill.version;
  const from = Number(search.get("from")) || numbers.find((number) => number < to) || to;
  const chosen = { from, to };

  const choice = (side: "from" | "to", label: string) => (
    <div className="field">
      <label htmlFor={id + side}>{label}</label>
      <select
        id={id + side}
        value={chosen[side]}
        onChange={(event) => {
          const next = { ...chosen, [side]: Number(event.target.value) };
          navigate(changesHref(skill.id, next.from, next.to));
        }}
      >
        {skill.versions.map(({ number, author, served }) => (
          <option key={number} value={number}>
            Version {number} by {author}
            {served && " (served)"}
          </option>
        ))}
      </select>
    </div>
  );

  return (
    <>
      <div className="halves">
        {choice("from", "From")}
        {choice("to", "To")}
      </div>
      <Changes of={{ id: skill.id, version: to }} base={{ id: skill.id, version: from }} />
    </>
  );
}
