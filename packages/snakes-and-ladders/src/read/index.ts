export type { BoardFile } from "./board-file.ts";
export { readBoard } from "./boards.ts";
export { BoardMissing, Examination, type TranscriptVerdict } from "./examination.ts";
export { type SetupSources, setupFrom, typedJumps } from "./setup-sources.ts";
export { yesOrNo } from "./wizard-answers.ts";
