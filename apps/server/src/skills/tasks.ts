import { auditSkills } from "./audits/audit-task.js";
import { lintMain } from "./audits/lint-task.js";
import { readBody } from "./uploads/body-task.js";

/** What the pool's threads can do. */
export const TASKS = { auditSkills, lintMain, readBody };

/** Their types, which are all that the main thread imports. */
export type Tasks = typeof TASKS;
