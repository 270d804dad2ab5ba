import { arrowsAtStart, type Game, type Transition, transitionsOfChart } from "@dicetrace/engine";

/** Which of the chart's transitions no move took. */
export interface Coverage {
  transitions: number;
  /** Whether every game of the searched setup was tried, so that none of them takes these. */
  proven: boolean;
  /** `arrow` is its index in the chart. */
  untaken: (Transition & { arrow: number })[];
}

export function coverageOf(game: Game, taken: ReadonlySet<number>, proven: boolean): Coverage {
  const transitions = transitionsOfChart(game).map((transition, arrow) => ({ ...transition, arrow }));
  const atStart = arrowsAtStart(game);
  const untaken = transitions.filter(({ arrow }) => !taken.has(arrow) && !atStart.includes(arrow));
  return { transitions: transitions.length, proven, untaken };
}
