import { counted, type Place, quote } from "@dicetrace/engine";
import type { BoardFile } from "../board-file.ts";
import { type Entry, wrong } from "./entries.ts";

const BETWEEN_NAMES = / ?[,;] ?(?:and )?| and | & /i;
const REMARK = / .*(!|\.\.\.)$/;

function namesOnOneLine(line: string, count: number | undefined): string[] {
  const names = line.split(BETWEEN_NAMES);
  const words = line.split(" ");
  return names.length === 1 && words.length === count ? words : names;
}

/** The players of a plain board: a count, names, or both. */
export class Roster {
  /** Whether a line of words is now a name. */
  open = false;
  count: Entry | undefined;
  readonly names: { name: string; place: Place }[] = [];
  readonly #echoed: boolean;

  constructor(echoed: boolean) {
    this.#echoed = echoed;
  }

  setCount(entry: Entry): void {
    if (this.count)
      throw wrong(entry, `the players are counted twice: first on line ${this.count.place.line}.`);
    this.count = entry;
    this.open = true;
  }

  add(entry: Entry): void {
    const { topic, label, answer, text, place } = entry;
    if (!this.count && label === "" && REMARK.test(text)) {
      if (this.#echoed) return;
      throw wrong(
        entry,
        `${quote(text)} may be a name or a remark. Count the players above their names, or start it with #.`,
      );
    }
    for (const name of topic === "players" ? answer.split(BETWEEN_NAMES) : [text])
      this.names.push({ name, place });
    this.open = true;
  }

  settle(): Pick<BoardFile, "players" | "playerPlaces" | "playersCounted"> {
    const count = this.count?.numbers[0];
    // Above a transcript, the words that follow the counted names are a banner.
    const endsInBanner = this.#echoed && !/^\d+$/.test(this.names[count ?? Infinity]?.name ?? "");
    let names = endsInBanner ? this.names.slice(0, count) : this.names;
    const [first, second] = names;
    if (!first) return { players: count, playerPlaces: this.count ? [this.count.place] : [] };
    if (!second && count !== 1) names = namesOnOneLine(first.name, count).map((name) => ({ ...first, name }));
    if (this.count && names.length !== count && !endsInBanner) {
      throw wrong(
        this.count,
        `the count of players is ${count}, but ${counted(names.length, "name follows", "names follow")}.`,
      );
    }
    return {
      players: names.map(({ name }) => name),
      playerPlaces: names.map(({ place }) => place),
      playersCounted: count !== undefined,
    };
  }
}
