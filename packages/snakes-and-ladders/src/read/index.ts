export type { BoardFile } from "./board-file.ts";
export { readBoard } from "./boards.ts";
export { yesOrNo } from "./plain/wizard-answers.ts";
export { type SetupSources, setupFrom, typedJumps } from "./setup-sources.ts";
export { BoardMissing, Examination } from "./transcripts/examination.ts";
