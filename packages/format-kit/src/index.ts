export { grantFor, timeLimitOf } from "./bounds.js";
export { expandFolder, renderGuidance } from "./guidance.js";
export { verifyRequirements } from "./requirements.js";
export { createSkill, type SkillDefinition } from "./skill.js";
export { parseSkillFile, readSkillFile, type SkillFileReading } from "./skill-file.js";
export { defineTool, problemsWith, type ToolDefinition } from "./tool.js";
