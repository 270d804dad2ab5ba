import {
  type Box,
  cardRows,
  offers,
  sumsOf,
  type YahtzeeCommand,
  type YahtzeeEvent,
  type YahtzeeSetup,
  type YahtzeeState,
} from "@dicetrace/yahtzee/internal";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PlayerName } from "../../shell/token.tsx";
import type { Scene } from "../view.ts";

const titleOf = (box: Box) => box[0]!.toUpperCase() + box.slice(1).replaceAll("-", " ");

/** Every player's card. In a game being played, the boxes that may be used are buttons. */
export function Cards({ setup, state, move, play }: Scene<YahtzeeState, YahtzeeSetup>) {
  const offered = new Map(play ? offers(state, setup).map(({ box, points }) => [box, points]) : []);
  const scored = (move?.events as YahtzeeEvent[] | undefined)?.find((event) => event.type === "Scored");
  const columnClass = (seat: number) =>
    state.winners.includes(seat) ? "won" : !state.over && seat === state.player ? "active" : "";

  // Where the cards do not all fit, the one in play is brought beside the names of the boxes.
  const section = useRef<HTMLElement>(null);
  const focus = scored && !play ? scored.player : state.player;
  useLayoutEffect(() => {
    const cards = section.current!;
    const [names, ...columns] = cards.querySelectorAll<HTMLElement>("thead th");
    const { offsetLeft, offsetWidth } = columns[focus]!;
    const [least, most] = [offsetLeft + offsetWidth - cards.clientWidth, offsetLeft - names!.offsetWidth];
    cards.scrollLeft = Math.min(Math.max(cards.scrollLeft, least), most);
  }, [focus]);

  const boxCell = (box: Box, seat: number) => {
    const command: YahtzeeCommand = { type: "Score", box };
    if (seat === state.player && offered.has(box)) {
      return (
        <button
          type="button"
          aria-label={`Score ${offered.get(box)} in ${box}`}
          onClick={() => play!(command)}
        >
          {offered.get(box)}
        </button>
      );
    }
    const points = state.cards[seat]![box];
    return scored?.player === seat && scored.box === box ? <mark>{points}</mark> : points;
  };

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with many players it scrolls, and keys must reach it
    <section ref={section} class="cards card" aria-label="Score cards" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Box</th>
            {setup.players.map((name, seat) => (
              <th key={seat} scope="col" class={columnClass(seat)}>
                <PlayerName seat={seat} name={name} />
                {state.winners.includes(seat) && <span class="tag">won</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cardRows(setup).map((row, index) => (
            <tr key={index} class={"sum" in row ? `sum ${row.sum}` : undefined}>
              <th scope="row">{"box" in row ? titleOf(row.box) : row.label}</th>
              {setup.players.map((_, seat) => (
                <td key={seat} class={columnClass(seat)}>
                  {"box" in row ? boxCell(row.box, seat) : sumsOf(state, seat)[row.sum]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
