import { type Command, type GameEvent, isSame, type Move } from "@dicetrace/engine";
import { canonical } from "@dicetrace/log";

/** An event as comparisons see it: without its `rule`, and whatever the order of its keys. */
const fact = (event: GameEvent | undefined): string => canonical({ ...event, rule: undefined });

/** The index of the first event at which two lists part, or −1. */
export function firstOtherEvent(ours: readonly GameEvent[], theirs: readonly GameEvent[]): number {
  if (isSame(ours, theirs)) return -1;
  for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
    if (fact(ours[index]) !== fact(theirs[index])) return index;
  }
  return -1;
}

/** A command whose lists are in one order. If the order mattered, the move's events show it. */
function unordered(command: Command): string {
  const sorted = (value: unknown) => (Array.isArray(value) ? value.map(canonical).sort() : value);
  return canonical(Object.fromEntries(Object.entries(command).map(([key, value]) => [key, sorted(value)])));
}

export function sameMove(ours: Move, theirs: Move): boolean {
  return (
    unordered(ours.command) === unordered(theirs.command) &&
    isSame(ours.faces, theirs.faces) &&
    firstOtherEvent(ours.events, theirs.events) < 0
  );
}
