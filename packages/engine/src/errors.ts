/** Where in a file something stands. */
export interface Place {
  file?: string;
  line?: number;
}

export interface Problem extends Place {
  message: string;
}

/** `board.txt:7: message`, with as much of the place as is known. */
export function located({ file, line, message }: Problem): string {
  if (file === undefined) return line === undefined ? message : `line ${line}: ${message}`;
  return line === undefined ? `${file}: ${message}` : `${file}:${line}: ${message}`;
}

/** A call or an input that cannot be used. Its message is meant for the user. */
export class InputError extends Error {
  override name = "InputError";
  /** The message without its place. */
  readonly reason: string;
  readonly line: number | undefined;

  constructor(reason: string, place: Place = {}, cause?: unknown) {
    super(located({ ...place, message: reason }), cause === undefined ? undefined : { cause });
    this.reason = reason;
    this.line = place.line;
  }
}

const MOST_PROBLEMS_LISTED = 200;

/** Throws one error that lists the problems, if there are any. */
export function refuseAll(problems: readonly Problem[]): void {
  if (problems.length === 0) return;
  const all = [...new Set(problems.map(located))];
  const lines = all.slice(0, MOST_PROBLEMS_LISTED);
  if (all.length > lines.length) lines.push(`… and ${all.length - lines.length} more problems.`);
  throw new InputError(lines.join("\n"));
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
