import type { FunctionComponent } from "preact";
import type { OpenGame } from "../model/open-game.ts";
import { Boundary } from "../shell/boundary.tsx";
import type { GameProps } from "../shell/props.ts";
import { FailureDetails } from "./failure-details.tsx";
import { GoTo } from "./go-to.tsx";
import { Odds } from "./odds.tsx";
import { Statechart } from "./statechart.tsx";
import { WhatIf } from "./what-if.tsx";
import { Why } from "./why.tsx";

const PANELS: { title: string; Content: FunctionComponent<GameProps>; serves(game: OpenGame): unknown }[] = [
  { title: "Why", Content: Why, serves: () => true },
  { title: "Statechart", Content: Statechart, serves: ({ playback }) => playback.narrator.chart },
  { title: "Go to", Content: GoTo, serves: () => true },
  { title: "What if", Content: WhatIf, serves: ({ known }) => known },
  { title: "Odds", Content: Odds, serves: ({ known, odds }) => known ?? odds },
];

/** One panel at a time, below a row of titles that stays where it is. Its content costs only while it is open. */
export function Panels(props: GameProps) {
  const { viewer, game, scene } = props;
  const panels = PANELS.filter(({ serves }) => serves(game));
  const isAnyOpen = panels.some(({ title }) => title === viewer.panel);
  const toggle = (title: string) => (event: MouseEvent) => {
    event.preventDefault();
    const opens = viewer.panel !== title;
    viewer.set({ panel: opens ? title : undefined });
    // On a narrow screen the panel lies below the fold.
    if (opens) (event.currentTarget as Element).closest(".side")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <>
      <div class={isAnyOpen ? "panels open" : "panels"}>
        {panels.map(({ title, Content }) => (
          <details key={title} class="panel" open={title === viewer.panel}>
            {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button already */}
            <summary onClick={toggle(title)}>{title}</summary>
            {title === viewer.panel && (
              // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must reach it
              <div class="panel-body card" tabIndex={0}>
                <Boundary attempt={scene}>
                  <Content {...props} />
                </Boundary>
              </div>
            )}
          </details>
        ))}
      </div>
      {!isAnyOpen && <FailureDetails {...props} />}
    </>
  );
}
