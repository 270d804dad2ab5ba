import { expect, test } from "vitest";
import { Timeline } from "./timeline.ts";

test("every step of a long game gives the state after exactly that many events", () => {
  const timeline = new Timeline({ seen: [] }, (state, event, step) => {
    state.seen.push(event.number === step);
    return state;
  });
  const owners = [0];
  for (let seq = 1; seq <= 200; seq++) {
    const events = Array.from({ length: (seq % 3) + 1 }, () => ({
      type: "Counted",
      number: owners.push(seq) - 1,
    }));
    timeline.append({ seq, events });
  }
  expect(timeline.steps).toBe(owners.length - 1);
  for (const [step, seq] of [...owners.entries()].reverse()) {
    expect(timeline.stateAt(step).seen).toEqual(new Array(step).fill(true));
    expect(timeline.seqAt(step)).toEqual(seq);
    expect(timeline.stepAfter(seq)).toEqual(owners.lastIndexOf(seq));
    expect(timeline.eventAt(step)?.number ?? 0).toEqual(step);
  }
  expect(timeline.stepAfter(-1)).toBe(0);
  expect(timeline.stepAfter(Infinity)).toEqual(timeline.steps);
});
