import { InputError, MOST_PLAYERS, quote } from "@dicetrace/engine";
import { type Cast, type Ending, Names, readUntilRefused, type SourceLine } from "@dicetrace/transcripts";
import { BOXES, ROLLS } from "../scoring.ts";
import { type Claim, claimIn, mayGoOn } from "./claims.ts";

/** `name` and `winners` are numbers from `Names`. */
export type NamedClaim = Claim & { line: number; name?: number; winners: number[] };

/** Another program's account of a game, read but not yet checked. */
export interface Transcript extends Cast {
  claims: NamedClaim[];
  skipped: number;
  ending: Ending;
}

/** A turn has its rolls, a score and two bonuses. A file with more claims than any game has a fault among these. */
const MOST_CLAIMS = MOST_PLAYERS * BOXES.length * (ROLLS + 3) + 2;
const UNFINISHED =
  /(?:\b(?:and|rolled|making|in|of|with|total|score|nothing)|,|\b(?:kept|scored) [\d ]{1,12})$/i;
const EXAMPLES =
  '"Ann rolled 6 2 5 3 3", "Ann kept 3 3 and rolled 3 1 1, making 3 1 1 3 3" or "Ann scored 25 in full-house"';

export function readTranscript(
  sources: Iterable<SourceLine>,
  file: string,
  expected: readonly string[],
): Transcript {
  const names = new Names(expected);
  names.pronounIsName = true;
  const claims: NamedClaim[] = [];
  let skipped = 0;

  function read({ text, line, ended }: SourceLine): void {
    const claim = claims.length < MOST_CLAIMS ? claimIn(text) : undefined;
    if (claim === "unreadable" || (claim && !ended && mayGoOn(claim, text)))
      throw new InputError(
        `${quote(text)} seems to tell a move, but cannot be read. A move is told like ${EXAMPLES}; start any other line with #.`,
      );
    if (!claim) {
      skipped += Number(text !== "");
      names.announced = names.addressee(text) ?? names.announced;
    } else if (claim.kind === "win") {
      claims.push({ ...claim, line, winners: Array.from(names.mentions(claim.subject), ({ name }) => name) });
    } else
      claims.push({
        ...claim,
        line,
        winners: [],
        name: names.named(claim.subject) ?? names.implied(claim.subject),
      });
  }

  const ending = readUntilRefused(
    sources,
    file,
    read,
    ({ text, ended }) => !ended || UNFINISHED.test(text.slice(-80)),
  );
  if (claims.length === 0) {
    const reason = `this file is not a log, and it has neither a move such as ${EXAMPLES}, nor a row of a score table.`;
    throw ending.unread ?? new InputError(reason, { file });
  }
  const turns = claims.flatMap(({ kind, name }) => (kind === "roll" && name !== undefined ? [name] : []));
  const rollers = [...new Set(turns.length > 0 ? turns : claims.flatMap(({ name }) => name ?? []))];
  return { file, names: names.all, rollers, namedTurns: turns.length, claims, skipped, ending };
}
