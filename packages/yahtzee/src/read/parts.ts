import { baseOf, type Game, houseRules, InputError, resolveSetup } from "@dicetrace/engine";
import { type Line, peek } from "@dicetrace/log";
import type { TranscriptOptions, Transcripts } from "@dicetrace/parts";
import { asShown, CheckedTranscript, cleaned, fittingRules, seat, sourceLines } from "@dicetrace/transcripts";
import { HOUSE_RULES } from "../rules.ts";
import { DICE } from "../scoring.ts";
import { ClaimChecker } from "./claim-checker.ts";
import { claimIn } from "./claims.ts";
import { rowIn } from "./rows.ts";
import { checkScoreTable } from "./score-table.ts";
import { readTranscript } from "./transcript.ts";

const LINES_SAMPLED = 300;
const RULES_TRIED = { joker: HOUSE_RULES.joker!.values.map(String) };

/** How many of some lines are moves of Yahtzee, and how many are rows of a score table. */
function census(sample: readonly string[]): { moves: number; rows: number } {
  const sources = sample.map(asShown).map((shown) => ({ shown, text: cleaned(shown) }));
  const isMove = (text: string) => {
    const claim = claimIn(text);
    if (typeof claim !== "object") return false;
    // Any game may say "Ann rolled 4" or "Ann wins".
    if (claim.kind === "roll") return claim.dice.length >= DICE - 1;
    return claim.kind !== "win" || !claim.isBrief;
  };
  const isRow = (source: (typeof sources)[number]) => {
    const row = rowIn(source);
    return row.kind === "row" || (row.kind === "foreign" && /pair/i.test(row.name));
  };
  return { moves: sources.filter(({ text }) => isMove(text)).length, rows: sources.filter(isRow).length };
}

function checkTranscript(game: Game, { common }: TranscriptOptions, lines: Iterable<Line>, file: string) {
  const transcript = readTranscript(
    sourceLines(lines),
    file,
    typeof common.players === "object" ? common.players : [],
  );
  const seated = (changes = {}) =>
    seat(game, transcript, { ...common, rules: { ...common.rules, ...changes } }, 1);
  const seating = seated();
  return new CheckedTranscript({
    game,
    file,
    setup: seating.setup,
    skipped: transcript.skipped,
    tellsWin: transcript.claims.some(({ kind }) => kind === "win"),
    notes: seating.notes,
    play: (warn) => new ClaimChecker(game, transcript, seating).moves(warn),
    fittingRules: () =>
      fittingRules(houseRules(game, common.rules), RULES_TRIED, (changes) =>
        new ClaimChecker(game, transcript, seated(changes)).moves(),
      ),
  });
}

export const transcripts: Transcripts = {
  likeness(sample) {
    const { moves, rows } = census(sample);
    return Math.max(moves, rows);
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
      const { moves, rows } = census(first.map(({ text }) => text));
      const isTable =
        rows > 0
          ? rows >= moves
          : moves === 0 && first.some(({ text }) => /^\D{0,40}(?:\d\D{1,4}){4}\d/.test(text));
      return isTable
        ? checkScoreTable(game, setup, lines, file)
        : checkTranscript(game, options, lines, file);
    };
  },
};
