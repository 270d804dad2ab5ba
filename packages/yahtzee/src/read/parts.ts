import {
  baseOf,
  changesRules,
  counted,
  type Game,
  houseRules,
  InputError,
  located,
  resolveSetup,
} from "@dicetrace/engine";
import { type Line, peek } from "@dicetrace/log";
import type { TranscriptOptions, Transcripts } from "@dicetrace/parts";
import {
  asShown,
  bareName,
  CheckedTranscript,
  cleaned,
  fittingRules,
  seat,
  sourceLines,
} from "@dicetrace/transcripts";
import { JOKER } from "../rules.ts";
import { DICE, type Sheet } from "../scoring.ts";
import { relativesOf, YAHTZEE } from "../sheets.ts";
import { boxNamesIn, spelledApart } from "./box-names.ts";
import { ClaimChecker } from "./claim-checker.ts";
import { type Claim, claimIn } from "./claims.ts";
import { consoleGameAsRows } from "./console-game.ts";
import { jsonAsRows, opensAsJson } from "./json-table.ts";
import { fitsNote, namesOwnBox, wrongScores } from "./relatives.ts";
import { rowIn } from "./rows.ts";
import { checkScoreTable } from "./score-table.ts";
import { readTranscript } from "./transcript.ts";

const LINES_SAMPLED = 300;

type Reading = ReturnType<typeof claimIn>;

function isMove(claim: Reading): claim is Claim {
  if (typeof claim !== "object") return false;
  // Any game may say "Ann rolled 4" or "Ann wins".
  if (claim.kind === "roll") return claim.dice.length >= DICE - 1;
  return claim.kind === "win" ? !claim.isBrief : claim.kind !== "tie";
}

const claimsIn = (sample: readonly string[]) => sample.map((line) => claimIn(cleaned(asShown(line))));

function countRows(sheet: Sheet, sample: readonly string[]): number {
  const rows = sample.map(asShown).map((shown) => rowIn(sheet, { shown, text: cleaned(shown) }));
  return rows.filter((row) => row.kind === "row" || (row.kind === "foreign" && /pair/i.test(row.name)))
    .length;
}

/** In JSON that is spread over lines, no line is a row. */
const countJsonBoxes = (sample: readonly string[]) =>
  opensAsJson(sample)
    ? sample.filter((text) => /"/.test(text) && boxNamesIn(spelledApart(text)).length > 0).length
    : 0;

/** Whether one player "rolled" twice in a row. Without a name, or where no line has our words for a reroll, that is how it tells one. */
function tellsRerollsAsRolls(readings: readonly Reading[]): boolean {
  const claims = readings.filter((claim) => claim === "unreadable" || isMove(claim));
  const hasOurRerolls = claims.some((claim) => claim !== "unreadable" && claim.kind === "reroll");
  const rollers = claims.map((claim) => {
    if (claim === "unreadable" || claim.kind !== "roll") return undefined;
    if (/^\W*(?:you\b|$)/i.test(claim.subject)) return "you";
    return hasOurRerolls ? undefined : bareName(claim.subject);
  });
  return rollers.some((roller, at) => roller !== undefined && roller === rollers[at + 1]);
}

/** How many scores a game in other words has. */
function countConsoleScores(sheet: Sheet, sample: readonly string[], readings: readonly Reading[]): number {
  const moves = readings.filter(isMove);
  const hasOurWords =
    moves.some(({ kind }) => kind === "roll") && sample.some((text) => /\bscore[ds] \w/.test(text));
  if (hasOurWords && !tellsRerollsAsRolls(readings)) return 0;
  return consoleGameAsRows(
    sheet,
    sample.map((text) => ({ text, number: 0, ended: true })),
  ).rows.length;
}

function checkTranscript(
  sheet: Sheet,
  game: Game,
  { common }: TranscriptOptions,
  lines: Iterable<Line>,
  file: string,
) {
  const transcript = readTranscript(
    sheet,
    sourceLines(lines),
    file,
    typeof common.players === "object" ? common.players : [],
  );
  const seated = (changes = {}) =>
    seat(game, transcript, { ...common, rules: { ...common.rules, ...changes } }, 1);
  const seating = seated();
  const fits = (other: Sheet) => wrongScores(other, transcript.claims) === 0;
  const fitting = changesRules(game) || fits(sheet) ? [] : relativesOf(sheet).filter(fits);
  return new CheckedTranscript({
    game,
    file,
    setup: seating.setup,
    skipped: transcript.skipped,
    tellsWin: transcript.claims.some(({ kind }) => kind === "win" || kind === "tie"),
    notes: [...seating.notes, ...fitting.map((other) => located({ file, message: fitsNote(other) }))],
    play: (warn) => new ClaimChecker(game, transcript, seating).moves(warn),
    fittingRules: () =>
      fittingRules(
        houseRules(game, common.rules),
        sheet.hasJokers ? { joker: JOKER.values } : {},
        (changes) => new ClaimChecker(game, transcript, seated(changes)).moves(),
      ),
  });
}

export const transcriptsOf = (sheet: Sheet): Transcripts => ({
  likeness(sample) {
    const readings = claimsIn(sample);
    const moves = readings.filter(isMove);
    // Scores alone never make it another game: they may be just the mistakes that are looked for.
    if (sheet !== YAHTZEE && !namesOwnBox(sheet, moves)) return 0;
    // Wrong scores weigh less than one line in all, so they decide only among the three.
    const unread = sample.filter((text) => claimIn(text) === "unreadable" && boxNamesIn(text).length > 0);
    const scores = [
      unread.length,
      countRows(sheet, sample),
      countJsonBoxes(sample),
      countConsoleScores(sheet, sample, readings),
    ];
    return Math.max(moves.length, ...scores) - wrongScores(sheet, moves) / (moves.length + 1);
  },
  checker(game, options, host) {
    if (options.patterns?.length)
      throw new InputError(
        `${host.nameOf("line")} does not apply to ${game.title}: its moves are not one roll from a place to a place.`,
      );
    if (game.dice !== baseOf(game).dice)
      throw new InputError(
        `only logs of ${game.title} can be read: it changes the dice of ${baseOf(game).title}, and a line tells five.`,
      );
    const setup = resolveSetup(game, options.common);
    return (unread, file) => {
      const { first, lines } = peek(unread, LINES_SAMPLED);
      const sample = first.map(({ text }) => text);
      const readings = claimsIn(sample);
      const moves = readings.filter(isMove).length;
      const rows = countRows(sheet, sample);
      const tableOf = (some: Iterable<Line>) => checkScoreTable(sheet, game, setup, some, file);
      if (moves === 0 && countJsonBoxes(sample) > 0) return tableOf(jsonAsRows([...lines]));
      if (
        countConsoleScores(sheet, sample, readings) > rows ||
        (rows === 0 && tellsRerollsAsRolls(readings))
      ) {
        const { rows: scores, unchecked } = consoleGameAsRows(sheet, [...lines]);
        const table = tableOf(scores);
        const message = `only each score is checked, against the last five dice shown. Not checked: rolls, turns, bonuses, totals, and ${counted(unchecked, "other line")} with a box's points (cards, repeats and what may be a joker).`;
        return { ...table, notes: [...table.notes, located({ file, message })] };
      }
      const isTable =
        rows > 0
          ? rows >= moves
          : moves === 0 && sample.some((text) => /^\D{0,40}(?:\d\D{1,4}){4}\d/.test(text));
      return isTable ? tableOf(lines) : checkTranscript(sheet, game, options, lines, file);
    };
  },
});
