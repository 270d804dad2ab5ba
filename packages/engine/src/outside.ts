// Notices code that takes an answer from outside its arguments: from `Math.random`, or from the clock.

let uses = 0;
let latest = "";
let isWatching = false;

/** Makes a function of an object tell of its calls, and gives the way to undo that. */
function watch(owner: object, name: string, source: string, tells = (_args: unknown[]) => true): () => void {
  const own = Object.getOwnPropertyDescriptor(owner, name);
  const noted = (args: unknown[]) => {
    if (tells(args)) [uses, latest] = [uses + 1, source];
    return args;
  };
  const value = new Proxy(Reflect.get(owner, name), {
    apply: (call, self, args) => Reflect.apply(call, self, noted(args)),
    construct: (Kind, args, Target) => Reflect.construct(Kind, noted(args), Target),
  });
  Reflect.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => void (own ? Reflect.defineProperty(owner, name, own) : Reflect.deleteProperty(owner, name));
}

/** Runs some work, during which `outsideUses` counts. */
export function watchingOutside<T>(work: () => T): T {
  if (isWatching) return work();
  const undoings = [
    watch(Math, "random", "Math.random"),
    watch(performance, "now", "the clock"),
    watch(Date, "now", "the clock"),
    watch(globalThis, "Date", "the clock", (args) => args.length === 0),
  ];
  isWatching = true;
  try {
    return work();
  } finally {
    isWatching = false;
    for (const undo of undoings) undo();
  }
}

export const outsideUses = (): number => uses;

/** The name of a source that has been used since `outsideUses` gave this count, if one has. */
export const outsideUseSince = (count: number): string | undefined => (uses > count ? latest : undefined);
