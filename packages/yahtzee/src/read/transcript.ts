import { InputError, MOST_PLAYERS, quote } from "@dicetrace/engine";
import { type Cast, type Ending, Names, readUntilRefused, type SourceLine } from "@dicetrace/transcripts";
import { ROLLS, type Sheet } from "../scoring.ts";
import { type Claim, claimIn, facesOfOtherRoll, inOrder, mayGoOn } from "./claims.ts";

export type NamedClaim = Claim & {
  line: number;
  /** These two are numbers from `Names`. */
  name?: number;
  winners: number[];
  /** A line just before it showed other dice in words that are not read. If this one is wrong, that is the likelier cause. */
  excuse?: InputError;
};

/** Another program's account of a game, read but not yet checked. */
export interface Transcript extends Cast {
  sheet: Sheet;
  claims: NamedClaim[];
  skipped: number;
  ending: Ending;
}

/** A turn has its rolls, a score and two bonuses. A file with more claims than any game has a fault among these. */
const mostClaims = ({ boxes }: Sheet) => MOST_PLAYERS * boxes.length * (ROLLS + 3) + 2;
const UNFINISHED =
  /(?:\b(?:and|rolled|making|in|of|with|total|score|nothing)|,|\b(?:kept|scored) [\d ]{1,12})$/i;
const BETWEEN_NAMES = /^(?:[ ,&]|and\b|player\b)*$/i;
const EXAMPLES =
  '"Ann rolled 6 2 5 3 3", "Ann kept 3 3 and rolled 3 1 1, making 3 1 1 3 3" or "Ann scored 25 in full-house"';

export function readTranscript(
  sheet: Sheet,
  sources: Iterable<SourceLine>,
  file: string,
  expected: readonly string[],
): Transcript {
  const names = new Names(expected);
  names.pronounIsName = true;
  const claims: NamedClaim[] = [];
  let skipped = 0;
  let dice = "";
  let excuse: InputError | undefined;

  const unreadable = ({ text, line }: SourceLine) =>
    new InputError(
      `${quote(text)} seems to tell a move, but cannot be read. A move is told like ${EXAMPLES}; start any other line with #.`,
      { file, line },
    );

  function skip(source: SourceLine): void {
    const { text } = source;
    skipped += Number(text !== "");
    names.announced = names.addressee(text) ?? names.announced;
    const faces = facesOfOtherRoll(text);
    if (faces && inOrder(faces) !== dice) excuse ??= unreadable(source);
  }

  function addWin(claim: Extract<Claim, { kind: "win" }>, source: SourceLine): void {
    const { subject } = claim;
    const winners = Array.from(names.mentions(subject), ({ name }) => name);
    // "The highest score wins" is about no player.
    const isNoise =
      claim.isBrief && (winners.length === 0 || !BETWEEN_NAMES.test(names.withoutNames(subject)));
    if (isNoise) skip(source);
    else claims.push({ ...claim, line: source.line, winners });
  }

  function addMove(claim: Claim, { line }: SourceLine): void {
    const name = names.named(claim.subject) ?? names.implied(claim.subject);
    claims.push({ ...claim, line, name, winners: [], excuse });
    dice = "dice" in claim ? inOrder(claim.dice) : "";
    excuse = undefined;
  }

  function read(source: SourceLine): void {
    const { text, ended } = source;
    const claim = claims.length < mostClaims(sheet) ? claimIn(text) : undefined;
    if (claim === "unreadable" || (claim && !ended && mayGoOn(sheet, claim, text))) throw unreadable(source);
    if (!claim) skip(source);
    else if (claim.kind === "win") addWin(claim, source);
    else if (claim.kind === "tie") claims.push({ ...claim, line: source.line, winners: [] });
    else addMove(claim, source);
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
  if (claims[0]!.kind === "score" && skipped > 0 && !claims.some((claim) => "dice" in claim)) {
    const reason = `no roll can be read before this score. A move is told like ${EXAMPLES}.`;
    throw new InputError(reason, { file, line: claims[0]!.line });
  }
  const turns = claims.flatMap(({ kind, name }) => (kind === "roll" && name !== undefined ? [name] : []));
  const rollers = [...new Set(turns.length > 0 ? turns : claims.flatMap(({ name }) => name ?? []))];
  return { sheet, file, names: names.all, rollers, namedTurns: turns.length, claims, skipped, ending };
}
