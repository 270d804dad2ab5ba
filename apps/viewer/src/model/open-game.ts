import { type Command, messageOf, type State } from "@dicetrace/engine";
import type { EmbeddedLog } from "@dicetrace/page";
import type { OddsGraph } from "@dicetrace/parts";
import type { View } from "@dicetrace/ui";
import { Checker, type PlacedFailure } from "./checker.ts";
import { Cursor } from "./cursor.ts";
import { stepOfTrouble } from "./difference.ts";
import { type Games, type KnownGame, knownGame } from "./games.ts";
import { LivePlay } from "./live-play.ts";
import { Playback } from "./playback.ts";
import type { Save } from "./saves.ts";

/** A log in the page's list. */
export interface Listing {
  /** Its identity, as the address gives it: `log=2` for the page's second log, `game=…` for any other. */
  address: string;
  log: EmbeddedLog;
  /** Present for a game that is played in this browser. */
  save?: Save;
}

/** A log of which not even the header can be used. It can still be downloaded, or deleted. */
export interface Unreadable extends Listing {
  problem: string;
}

/** One game in the page: its log as read, what is wrong with it, the step on show, and the way to play on. */
export class OpenGame implements Listing {
  readonly address: string;
  readonly log: EmbeddedLog;
  readonly save: Save | undefined;
  readonly playback: Playback;
  readonly checker: Checker;
  readonly cursor: Cursor;
  /** Absent where the page lacks the game's code. */
  readonly known: KnownGame | undefined;
  readonly view: View | undefined;
  odds: OddsGraph | undefined;
  readonly #live: LivePlay | undefined;

  constructor({ address, log, save }: Listing, games: Games, onChange: () => void) {
    this.address = address;
    this.log = log;
    this.save = save;
    this.odds = log.odds;
    this.playback = new Playback(log, (id) => knownGame(games, id)?.game);
    const { game, narrator, timeline } = this.playback;
    this.known = knownGame(games, game?.id);
    this.view = games.views.get(narrator.base ?? "");
    this.checker = new Checker(this.playback, log, games.properties);
    this.checker.checkOn();
    this.#live = save && game && new LivePlay(game, this.playback);
    this.cursor = new Cursor(timeline, this.openingStep, onChange);
  }

  get failures(): PlacedFailure[] {
    const thrown = this.#live?.thrown;
    return thrown ? [...this.checker.failures, thrown] : this.checker.failures;
  }

  get openingStep(): number {
    const { timeline } = this.playback;
    const { step, changedAt, at = this.save ? Infinity : (this.failures[0]?.seq ?? changedAt) } = this.log;
    if (step !== undefined || at === undefined) return step ?? 0;
    const isAmiss = at === changedAt || this.failures.some(({ seq }) => seq === at);
    return isAmiss ? stepOfTrouble(this, at) : timeline.stepAfter(at);
  }

  /** Whether the log's moves may be followed by more, under the rules that the page has. */
  get isUnfinished(): boolean {
    const { game, header, moves } = this.playback;
    const isWon = moves.at(-1)?.events.some(({ type }) => type === "Won");
    return game?.rulesVersion === header.rulesVersion && !isWon && this.checker.departure === undefined;
  }

  /** Present while this tab may play on in the game. */
  get live(): LivePlay | undefined {
    const { damage, torn } = this.playback;
    const isWhole = !damage && torn === undefined;
    return this.isUnfinished && isWhole && !this.save?.isOutdated ? this.#live : undefined;
  }

  /** The command of the move numbered `seq`, in a few words. */
  labelOf(seq: number, command: Command, before: State): string {
    return this.view?.label?.(command, before) ?? this.playback.narrator.label(seq, command, before);
  }

  /** Plays a move and saves it, and then shows its steps one by one. */
  play(command: Command): void {
    this.save?.compare();
    const next = this.playback.timeline.steps + 1;
    const line = this.live?.play(command);
    if (line) {
      this.log.text += line;
      this.save?.write(this.log.text);
      this.checker.checkOn();
    }
    this.cursor.seek(matchMedia("(prefers-reduced-motion: reduce)").matches ? Infinity : next, {
      playing: true,
    });
  }
}

export type Entry = OpenGame | Unreadable;

export const nameOf = ({ save, log }: Listing): string => save?.name ?? log.name;

export function entryFor({ address, log, save }: Listing, games: Games, onChange: () => void): Entry {
  try {
    return new OpenGame({ address, log, save }, games, onChange);
  } catch (error) {
    return { address, log, save, problem: messageOf(error) };
  }
}
