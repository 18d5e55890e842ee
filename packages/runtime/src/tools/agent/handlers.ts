// One entry for all that is loaded at a tool's first call.

export { failure } from "./answer.js";
export { callSkillTool } from "./call-skill-tool.js";
export { readSkill } from "./read-skill.js";
export { resolveSkill } from "./resolve-skill.js";
export { runSkill } from "./run-skill.js";
export { skills } from "./skills.js";
