import { type Game, usersPlaces } from "@dicetrace/engine";

/** An argument that throws when it is read, so that the stack shows who read it. */
const TRIPWIRE = new Proxy(
  {},
  {
    get() {
      throw new Error("tripped");
    },
  },
);

function placeOf(guard: unknown): string | undefined {
  try {
    if (typeof guard === "function") guard(TRIPWIRE);
    return undefined;
  } catch (error) {
    // The guard is the last call before this function's own. A page gets no more of its path than the file's name.
    const stack = String((error as Error).stack).split(`at ${placeOf.name} `)[0]!;
    return usersPlaces(stack)
      .at(-1)
      ?.replace(/^.*[\\/]/, "");
  }
}

/** Where in the user's source each named guard is written. One that reads nothing has no place. */
export function guardPlaces({ machine }: Game): Record<string, string> {
  const places = Object.entries(machine.implementations.guards).map(([name, guard]) => [
    name,
    placeOf(guard),
  ]);
  return Object.fromEntries(places.filter(([, place]) => place !== undefined));
}
