export { type Choice, choosePlans, type RequiredBins } from "./choose.js";
export { installerPlugin } from "./kinds.js";
export { type InstallPlan, maskPlan, type PlanContext, planInstalls, plansFor } from "./plan.js";
export { type PlanPart, type RunOptions, runPlans, type StepResult } from "./run-plans.js";
