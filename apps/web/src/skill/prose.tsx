import type { SkillDetail } from "@skillyard/team/api";
import { usePlace } from "../files/place.js";
import { isPicture, rawAddress } from "../files/versions.js";
import { Markdown } from "../text/markdown.js";

/** The Markdown of the file at `path`, with its links and pictures leading into this version of the skill. */
export function Prose({ skill, path, text }: { skill: SkillDetail; path: string; text: string }) {
  const { file, section, hrefOf } = usePlace();
  return (
    <Markdown
      text={text}
      path={path}
      files={skill.files.map((each) => each.path)}
      section={section}
      hrefOf={(spot) => hrefOf(spot.file ? { view: "files", ...spot } : { file, ...spot })}
      pictureOf={(picture) => (isPicture(picture) ? rawAddress(skill, picture) : undefined)}
    />
  );
}
