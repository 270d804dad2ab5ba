// Where things stand on a drawn board. A square is 100 units wide; square 0 lies below square 1.

export const CELL = 100;

export interface Point {
  x: number;
  y: number;
}

export interface Area extends Point {
  width: number;
  height: number;
}

/** A board with more columns than this is seen through a window that follows the play. */
const MOST_COLUMNS_WHOLE = 15;
const WINDOW_CELLS = 11;
const START_STRIP = 0.8 * CELL;

export class Grid {
  readonly size: number;
  readonly columns: number;
  readonly rows: number;

  constructor(size: number) {
    this.size = size;
    this.columns = Math.max(4, Math.ceil(Math.sqrt(size)));
    this.rows = Math.ceil(size / this.columns);
  }

  get isWindowed(): boolean {
    return this.columns > MOST_COLUMNS_WHOLE;
  }

  get whole(): Area {
    return { x: 0, y: 0, width: this.columns * CELL, height: this.rows * CELL + START_STRIP };
  }

  /** Numbers run to and fro from the bottom left. */
  centre(square: number): Point {
    if (square === 0) return { x: CELL / 2, y: this.rows * CELL + START_STRIP / 2 + 3 };
    const row = Math.floor((square - 1) / this.columns);
    const along = (square - 1) % this.columns;
    return {
      x: ((row % 2 ? this.columns - 1 - along : along) + 0.5) * CELL,
      y: (this.rows - row - 0.5) * CELL,
    };
  }

  /** The part of the board to show when the play is on `square`. */
  areaAround(square: number): Area {
    const { whole } = this;
    if (!this.isWindowed) return whole;
    const side = WINDOW_CELLS * CELL;
    const { x, y } = this.centre(square);
    const within = (at: number, length: number) => Math.max(0, Math.min(at - side / 2, length - side));
    return { x: within(x, whole.width), y: within(y, whole.height), width: side, height: side };
  }

  squaresIn({ x, y, width, height }: Area): number[] {
    const squares: number[] = [];
    for (let down = Math.floor(y / CELL); down * CELL < y + height && down < this.rows; down++) {
      const row = this.rows - 1 - down;
      for (let column = Math.floor(x / CELL); column * CELL < x + width; column++) {
        squares.push(row * this.columns + (row % 2 ? this.columns - column : column + 1));
      }
    }
    return squares.filter((square) => square <= this.size);
  }
}

export const contains = ({ x, y, width, height }: Area, point: Point): boolean =>
  point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;

/** The winding line of a snake from its head to its tail. The same ends always give the same line. */
export function spine(head: Point, tail: Point): Point[] {
  const dx = tail.x - head.x;
  const dy = tail.y - head.y;
  const length = Math.hypot(dx, dy);
  const bends = Math.max(2, Math.round(length / 125));
  const sway = Math.min(24, length / 8) * (dx < 0 ? -1 : 1);
  const count = Math.min(400, 12 * bends);
  return Array.from({ length: count + 1 }, (_, index) => {
    const along = index / count;
    const aside = (sway * Math.sin(along * bends * Math.PI)) / length;
    return { x: head.x + dx * along - dy * aside, y: head.y + dy * along + dx * aside };
  });
}

/** Where the token numbered `index` stands among `count` on one square, and how large it is drawn. */
export function crowding(
  index: number,
  count: number,
  square: number,
  width: number,
): Point & { scale: number } {
  if (square === 0) {
    const gap = Math.min(66, (width - 2.2 * CELL) / count);
    return { x: 1.3 * CELL + index * gap, y: 0, scale: Math.max(0.5, gap / 66) };
  }
  const across = Math.ceil(Math.sqrt(count));
  const down = Math.ceil(count / across);
  const gap = (0.94 * CELL) / across;
  const x = ((index % across) - (across - 1) / 2) * gap;
  return {
    x,
    y: (Math.floor(index / across) - (down - 1) / 2) * gap + (down < across || count === 1 ? 9 : 0),
    scale: Math.min(1.12, gap / 52),
  };
}
