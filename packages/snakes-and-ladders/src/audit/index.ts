import type { Audit } from "@dicetrace/parts";
import { Plan } from "./plan.ts";
import { ProgramAudit } from "./program-audit.ts";

export const audit: Audit = {
  auditor(game, options, host) {
    const plan = new Plan(game, options, host);
    return (program, onProgress) => new ProgramAudit(plan, program, onProgress).run();
  },
};
