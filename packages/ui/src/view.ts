import type { Command, GameEvent, Move, Setup, State } from "@dicetrace/engine";
import type { ComponentChildren } from "preact";

/** The next move of a game that is being played. */
export interface Turn<C = Command> {
  /** False while the last move's steps play out: the scene's state is not yet the one to choose in. */
  ready: boolean;
  commands(): readonly C[];
  /** What the game's own machine would make of a command that throws no dice. Nothing, if it refuses. */
  preview(command: C): readonly GameEvent[];
  play(command: C): void;
}

/** A move that the rules do not give: as a log has it and as they have it, or as the game's reader faulted it in a transcript. */
export type Dispute = { claimed: readonly GameEvent[]; right: readonly GameEvent[] } | { fault: object };

/** The game at one step. */
export interface Scene<S = State, C = Command, U = Setup> {
  setup: U;
  step: number;
  state: S;
  /** The move that holds the step, with the state before it. The start has none. */
  move: (Move<C> & { before: S }) | undefined;
  /** The dice on the table: the move's, or those of a failed move that the log lacks. */
  faces: readonly number[];
  eventAt(step: number): GameEvent | undefined;
  dispute: Dispute | undefined;
  /** Present when the game can be played on from here. */
  turn: Turn<C> | undefined;
}

/** A move as its row in the list has it, after the player's name. */
export interface Gist {
  dice: readonly number[];
  /** Where to, or what for. */
  text: string;
}

/** What makes a move stand out in the list and on the slider. Its kind gives it a shape and a colour. */
export interface Mark {
  kind: "up" | "down" | "capture" | "bonus" | "win" | "mistake" | "change" | "fault" | "case";
  label: string;
}

/** How the viewer shows a game. It serves the game's variants too, so it must assume no rule. */
export interface View<S = State, C = Command, U = Setup> {
  /** Fills the room that it is given. */
  Stage(scene: Scene<S, C, U>): ComponentChildren;
  gist?(move: Move<C> & { before: S }): Gist;
  /** The events that deserve a mark, by their type. */
  marks?: Readonly<Record<string, Mark>>;
  label?(command: C, state: S): string;
  /** What a player had to choose from in this state, in a sentence. */
  situation?(state: S): string | undefined;
  odds: {
    title: string;
    format(value: number): string;
    /** Present where the figures are shares of a whole: what to call the share that no player has. */
    rest?: string;
    /** Present where the odds take a while: what to tell before the user asks for them. */
    slow?: string;
  };
}
