/** Some lines of a user's source. */
export interface Place {
  file: string;
  line: number;
  last: number;
}

/** Where the parts of a game are written. One whose place is not known for sure is left out. */
export interface Places {
  guards: Record<string, Place>;
  actions: Record<string, Place>;
  /** For each arrow of the game's chart. */
  arrows: (Place | null)[];
  evolve?: Place;
}

/** `machine.ts:12` */
export const describePlace = ({ file, line }: Place): string => `${file}:${line}`;
