// Holds one file to its game's rules and properties.
import {
  diceFor,
  type Game,
  type Move,
  ownProperties,
  type PlayedMove,
  type Property,
  recorded,
} from "@dicetrace/engine";
import { partsOf } from "@dicetrace/parts";
import { Verifier } from "@dicetrace/replay";
import type { CheckedTable, CheckedTranscript, DiceTally, Evidence } from "@dicetrace/transcripts";
import { moduleOf } from "./games.ts";
import { hostFor } from "./host.ts";
import { type OpenLog, warnIfTorn } from "./opener.ts";
import { note } from "./output.ts";
import type { Result } from "./verdicts.ts";

const withOwn = (game: Game, given: readonly Property[]) => [...new Set([...ownProperties(game), ...given])];

function countRoll(
  dice: DiceTally,
  game: Game,
  { command, faces, before, setup }: PlayedMove,
  evidence: Evidence,
): void {
  if (faces.length > 0) dice.add({ faces, evidence, ...diceFor(game, command, setup, before) });
}

export function verifyLog(
  { game, reader, replayer }: OpenLog,
  properties: readonly Property[],
  dice: DiceTally,
): Result {
  const { rulesVersion } = reader.header;
  if (rulesVersion !== game.rulesVersion) {
    note(
      `${reader.place.file} was recorded under rulesVersion ${rulesVersion}, and is decided under rulesVersion ${game.rulesVersion}.`,
    );
  }
  const { diceEvidence = () => "faces" } = partsOf(game);
  const verifier = new Verifier(game, reader, withOwn(game, properties));
  dice.startGame();
  const verdict = verifier.finish((move) =>
    countRoll(dice, game, move, diceEvidence(move.before, move.setup)),
  );
  warnIfTorn(reader);
  return { verdict, game, setup: replayer.setup, failure: verifier.failures[0] };
}

/** A transcript's good moves, whose rolls are counted as they go by. */
export function* countedMoves(transcript: CheckedTranscript, dice: DiceTally): Generator<Move> {
  dice.startGame();
  for (const { move, evidence } of transcript.toldMoves()) {
    countRoll(dice, transcript.game, move, evidence);
    yield recorded(move);
  }
}

export function resultOf(transcript: CheckedTranscript): Result {
  const { game, header } = transcript;
  return { verdict: transcript.verdict(hostFor(game).nameOf), game, setup: header.setup };
}

export function verifyTranscript(
  transcript: CheckedTranscript,
  properties: readonly Property[],
  dice: DiceTally,
): Result {
  const { game, header } = transcript;
  // The moves are the machine's own, so a built-in game's properties hold of them, and need no second pass.
  const held = moduleOf(game) ? withOwn(game, properties) : properties;
  const verifier = held.length > 0 ? new Verifier(game, transcript, held) : undefined;
  for (const move of countedMoves(transcript, dice)) {
    verifier?.add(move);
    if (verifier?.fault)
      return { verdict: verifier.verdict, game, setup: header.setup, failure: verifier.failures[0] };
  }
  return resultOf(transcript);
}

export function verifyTable({ game, fault, rows, skipped, notes, report }: CheckedTable): Result {
  return { verdict: { ok: !fault, fault, rows, skipped, notes, ...report.json }, game, table: report.lines };
}
