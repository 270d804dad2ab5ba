import { evolve, initialState, type Move } from "@dicetrace/engine";
import { written } from "../commands.ts";
import type { CardGame } from "../game.ts";
import type { CardCommand, CardSetup, CardState } from "../types.ts";
import type { Advisor } from "./advisor.ts";
import { EQUAL } from "./turn.ts";

export interface Choice {
  command: string;
  mean: number;
}

export interface Review {
  /** The mean total of best play. A player's expected total is this, plus luck, minus loss. */
  mean: number;
  decisions: { seq: number; player: number; dice: number[]; played: string; best: string; loss: number }[];
  players: { name: string; luck: number; loss: number; expected: number }[];
  /** Each seat's expected final total after each move. */
  expectedTotals: number[][];
  /** The choices in an unfinished game, best first. */
  next: Choice[];
}

export function choicesIn(advisor: Advisor, state: CardState, setup: CardSetup): Choice[] {
  if (state.over) return [];
  return advisor
    .ranked(state, setup)
    .map(({ command, mean }) => ({ command: written(command, state.dice), mean }));
}

/** Splits each total into luck and loss, in a game that keeps the rules. */
export function review(
  game: CardGame,
  advisor: Advisor,
  setup: CardSetup,
  moves: readonly Move<CardCommand>[],
): Review {
  const state = initialState(game, setup) as CardState;
  const mean = advisor.expected(state, 0);
  const players = setup.players.map((name) => ({ name, luck: 0, loss: 0, expected: mean }));
  const decisions: Review["decisions"] = [];
  const expectedTotals: number[][] = [];
  let choices = choicesIn(advisor, state, setup);

  for (const { seq, command, events } of moves) {
    const { player, dice } = state;
    const account = players[player]!;
    const best = choices[0]!;
    const played = written(command, dice);
    const chosen = choices.find((choice) => choice.command === played)!;
    const loss = best.mean - chosen.mean > EQUAL ? best.mean - chosen.mean : 0;
    if (command.type !== "Roll") decisions.push({ seq, player, dice, played, best: best.command, loss });

    for (const event of events) evolve(game, state, event);
    choices = choicesIn(advisor, state, setup);
    account.expected = command.type === "Score" ? advisor.expected(state, player) : choices[0]!.mean;
    account.loss += loss;
    if (command.type !== "Score") account.luck += account.expected - chosen.mean;
    expectedTotals.push(players.map(({ expected }) => expected));
  }
  return { mean, decisions, players, expectedTotals, next: choices };
}
