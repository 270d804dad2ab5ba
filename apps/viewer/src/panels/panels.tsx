import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../games/view.ts";
import type { Viewer } from "../model/viewer.ts";
import { GoTo } from "./go-to.tsx";
import { OddsPanel } from "./odds.tsx";
import { Statechart } from "./statechart.tsx";
import { WhatIf } from "./what-if.tsx";
import { Why } from "./why.tsx";

export interface PanelProps {
  viewer: Viewer;
  scene: Scene;
}

/** Panels stay open from one game to the next. */
const opened = new Set<string>();

/** Its content exists, and costs, only while it is open. */
function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(opened.has(title));
  const toggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }) => {
    if (currentTarget.open) opened.add(title);
    else opened.delete(title);
    setOpen(currentTarget.open);
  };
  const element = useRef<HTMLDetailsElement>(null);
  const wasOpen = useRef(open);
  useLayoutEffect(() => {
    if (open && !wasOpen.current) element.current!.scrollIntoView({ block: "nearest" });
    wasOpen.current = open;
  }, [open]);
  return (
    <details ref={element} class="panel card" open={open} onToggle={toggle}>
      <summary>{title}</summary>
      {open && <div class="panel-body">{children}</div>}
    </details>
  );
}

export function Panels(props: PanelProps) {
  const { view, narrator } = props.scene.recording;
  return (
    <div class="panels">
      <Panel title="Why">
        <Why {...props} />
      </Panel>
      {narrator.chart && (
        <Panel title="Statechart">
          <Statechart scene={props.scene} chart={narrator.chart} />
        </Panel>
      )}
      <Panel title="Go to">
        <GoTo {...props} />
      </Panel>
      {view && (
        <Panel title="What if">
          <WhatIf {...props} view={view} />
        </Panel>
      )}
      {view && (
        <Panel title="Odds">
          <OddsPanel {...props} view={view} />
        </Panel>
      )}
    </div>
  );
}
