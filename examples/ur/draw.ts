// The board as SVG: three rows of eight squares, with each player's waiting and finished pieces beside their row.
import { isShared, OFF, ROSETTES, type Ur, WAITING } from "./rules.ts";

const SQUARE = 80;
const MARGIN = 20;
const TRAY = 64;
const WIDTH = 8 * SQUARE + 2 * MARGIN;
const HEIGHT = 3 * SQUARE + 2 * TRAY;

// The viewer's colours for the first two seats. The board brings its own paper, so it suits a dark page too.
const SEATS = ["#c62f2f", "#1f5fc9"];
const PAPER = "#efe7d3";
const WHITE = "#fffdf8";
const INK = "#23201a";
const GOLD = "#f5b921";

const PLACES = Array.from({ length: OFF - 1 }, (_, index) => index + 1);

const at = (x: number, y: number, content: string) => `<g transform="translate(${x} ${y})">${content}</g>`;
const text = (words: string | number, size: number, more = "") =>
  `<text font-family="sans-serif" font-size="${size}" fill="${INK}" ${more}>${words}</text>`;
const piece = (seat: number, radius: number) =>
  `<circle r="${radius}" fill="${SEATS[seat]}" stroke="${WHITE}" stroke-width="3"/>`;

/** A piece runs left along its own row, right along the middle one, and back into its own. */
function onPlace(seat: number, place: number, content: string): string {
  const ownColumn = place < 5 ? 4 - place : 20 - place;
  const [column, row] = isShared(place) ? [place - 5, 1] : [ownColumn, 2 * seat];
  return at(MARGIN + (column + 0.5) * SQUARE, TRAY + (row + 0.5) * SQUARE, content);
}

function square(place: number): string {
  const half = SQUARE / 2 - 2;
  const petal = (turn: number) =>
    `<ellipse cx="17" rx="13" ry="6" transform="rotate(${turn * 45})" fill="${GOLD}"/>`;
  return [
    `<rect x="${-half}" y="${-half}" width="${2 * half}" height="${2 * half}" rx="8" fill="${WHITE}" stroke="${INK}"/>`,
    ROSETTES.includes(place) ? Array.from({ length: 8 }, (_, turn) => petal(turn)).join("") : "",
    at(5 - half, 15 - half, text(place, 13)),
  ].join("");
}

function tray(game: Ur, seat: number): string {
  const row = (place: number, x: number, title: string) => {
    const pieces = game.pieces[seat].filter((each) => each === place);
    const drawn = pieces.map((_, index) => at(x + 76 + index * 26, 0, piece(seat, 13)));
    return at(x, 5, text(title, 16)) + drawn.join("");
  };
  const y = seat === 0 ? TRAY / 2 : HEIGHT - TRAY / 2;
  return at(MARGIN, y, row(WAITING, 0, "Waiting") + row(OFF, 5 * SQUARE - 10, "Borne off"));
}

export function draw(game: Ur): string {
  const squares = [0, 1].flatMap((seat) => PLACES.map((place) => onPlace(seat, place, square(place))));
  const pieces = game.pieces.flatMap((places, seat) =>
    places.filter((place) => PLACES.includes(place)).map((place) => onPlace(seat, place, piece(seat, 22))),
  );
  const thrown = text(`Move by ${game.thrown}`, 20, 'text-anchor="middle"');
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" rx="14" fill="${PAPER}"/>`,
    ...new Set(squares),
    ...pieces,
    tray(game, 0),
    tray(game, 1),
    game.thrown > 0 ? at(MARGIN + 5 * SQUARE, TRAY + (2 * game.turn + 0.6) * SQUARE, thrown) : "",
    "</svg>",
  ].join("");
}
