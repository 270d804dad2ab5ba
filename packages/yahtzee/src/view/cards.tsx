import type { GameEvent } from "@dicetrace/engine";
import { PlayerName, type Scene, type Turn } from "@dicetrace/ui";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sumsOf } from "../card.ts";
import { cardRows } from "../describe.ts";
import type { Sheet } from "../scoring.ts";
import type { Box, CardCommand, CardEvent, CardSetup, CardState } from "../types.ts";

const titleOf = (box: Box) => box[0]!.toUpperCase() + box.slice(1).replaceAll("-", " ");

const scoredIn = (events: readonly GameEvent[] = []) =>
  (events as CardEvent[]).find((event) => event.type === "Scored");

/** What each box that may be used would score. The machine is asked, as a variant may count in its own way. */
function offersOf(turn: Turn<CardCommand> | undefined): Map<Box, number> {
  const scorings = turn?.ready ? turn.commands().filter((command) => command.type === "Score") : [];
  const offers = scorings.flatMap((command) => scoredIn(turn?.preview(command)) ?? []);
  return new Map(offers.map(({ box, points }) => [box, points]));
}

/** Where the cards do not all fit, brings one beside the names of the boxes. */
function scrollToCard(cards: HTMLElement, seat: number): void {
  const head = cards.querySelector<HTMLElement>("thead tr")!;
  const scroller = head.scrollWidth > head.clientWidth ? head : cards;
  const [names, ...columns] = head.querySelectorAll("th");
  const column = columns[seat];
  if (!column) return;
  const least = column.offsetLeft + column.offsetWidth - scroller.clientWidth;
  const most = column.offsetLeft - names!.offsetWidth;
  scroller.scrollLeft = Math.min(Math.max(scroller.scrollLeft, least), most);
}

type Props = Scene<CardState, CardCommand, CardSetup> & { sheet: Sheet };

/** Every player's card, or on a narrow screen one of them. In play, the boxes that may be used are buttons. */
export function Cards({ sheet, setup, state, step, move, turn }: Props) {
  const offers = offersOf(turn);
  const scored = scoredIn(move?.events);
  const [asked, setAsked] = useState<{ step: number; seat: number }>();
  const inPlay = scored && !turn?.ready ? scored.player : state.player;
  const shown = asked?.step === step ? asked.seat : (state.winners[0] ?? inPlay);
  const columnClass = (seat: number) => {
    const isLit = state.over ? state.winners.includes(seat) : seat === state.player;
    return `${isLit ? "lit" : ""} ${seat === shown ? "shown" : ""}`;
  };

  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const cards = section.current!;
    const observer = new ResizeObserver(() => scrollToCard(cards, shown));
    observer.observe(cards);
    return () => observer.disconnect();
  }, [shown]);

  const boxCell = (box: Box, seat: number) => {
    if (seat === state.player && offers.has(box)) {
      return (
        <button
          type="button"
          aria-label={`Score ${offers.get(box)} in ${box}`}
          onClick={() => turn?.play({ type: "Score", box })}
        >
          {offers.get(box)}
        </button>
      );
    }
    const points = state.cards[seat]![box];
    return scored?.player === seat && scored.box === box ? <mark>{points}</mark> : points;
  };

  const rows = cardRows(sheet, setup);
  const firstLower = rows.findIndex((row) => "box" in row && sheet.lowerBoxes.includes(row.box));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with many players it scrolls, and keys must reach it
    <section ref={section} class="cards card" aria-label="Score cards" tabIndex={0}>
      <table data-sheet={sheet.id}>
        <thead>
          <tr>
            <th scope="col">Box</th>
            {setup.players.map((name, seat) => (
              <th key={seat} scope="col" class={columnClass(seat)}>
                <PlayerName seat={seat} name={name} />
                {state.winners.includes(seat) && <span class="tag">won</span>}
                <button
                  type="button"
                  title="Show this card"
                  aria-pressed={seat === shown}
                  onClick={() => setAsked({ step, seat })}
                >
                  {sumsOf(sheet, state, seat).total}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr
              key={index}
              class={"sum" in row ? `sum ${row.sum}` : undefined}
              data-half={index < firstLower ? "upper" : "lower"}
            >
              <th scope="row">{"box" in row ? titleOf(row.box) : row.label}</th>
              {setup.players.map((_, seat) => (
                <td key={seat} class={columnClass(seat)}>
                  {"box" in row ? boxCell(row.box, seat) : sumsOf(sheet, state, seat)[row.sum]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
