// The board as SVG, 15 cells across. Each part is laid out for the top left corner, and turned for the others.
import { COLUMN, cornerOf, HOME, isSafe, QUARTER, START, squareAt, TRACK, YARD } from "./board.ts";
import type { LudoSetup, LudoState } from "./rules.ts";

type Point = readonly [x: number, y: number];

const CELL = 40;
const SIZE = 15 * CELL;
const CORNERS = [0, 1, 2, 3];

// The viewer's colours for the first four seats. The board brings its own paper, so it suits a dark page too.
const SEATS = ["#c62f2f", "#1f5fc9", "#1c7a3c", "#7b3fc4"];
const NO_SEAT = "#b9b09c";
const PAPER = "#efe7d3";
const WHITE = "#fffdf8";
const INK = "#23201a";
const GOLD = "#f5b921";

/** The cells of the first quarter of the track, from its start square. */
const QUARTER_CELLS: Point[] = [
  ...[1, 2, 3, 4, 5].map((x): Point => [x, 6]),
  ...[5, 4, 3, 2, 1, 0].map((y): Point => [6, y]),
  [7, 0],
  [8, 0],
];
const YARD_CENTRE: Point = [2.5, 2.5];
const HOME_CENTRE: Point = [6.05, 7];

/** Where up to four things stand around a point. */
const AROUND: Point[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** The middle of a cell, in the drawing's units, after some quarter turns of the board. */
function turned([x, y]: Point, turns: number): Point {
  return turns === 0 ? [(x + 0.5) * CELL, (y + 0.5) * CELL] : turned([14 - y, x], turns - 1);
}

const trackPoint = (square: number) => turned(QUARTER_CELLS[square % QUARTER], Math.floor(square / QUARTER));
const columnPoint = (corner: number, place: number) => turned([place - COLUMN + 1, 7], corner);

function nestPoint(corner: number, token: number): Point {
  const [x, y] = turned(YARD_CENTRE, corner);
  return [x + AROUND[token][0] * 38, y + AROUND[token][1] * 38];
}

const escaped = (text: string) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const at = ([x, y]: Point, content: string, more = "") =>
  `<g transform="translate(${x.toFixed(1)} ${y.toFixed(1)})${more}">${content}</g>`;
const tile = (side: number, radius: number, paint: string) =>
  `<rect x="${-side / 2}" y="${-side / 2}" width="${side}" height="${side}" rx="${radius}" ${paint}/>`;
const cell = (colour: string) => tile(CELL - 3, 7, `fill="${colour}"`);
const star = (colour: string) =>
  `<path d="M0-13 3.7-5 12.4-4 6 2 7.6 10.5 0 6.3-7.6 10.5-6 2-12.4-4-3.7-5Z" fill="${colour}"/>`;
const arrow = (colour: string, turns: number) =>
  `<path d="M-4-8 4 0-4 8" transform="rotate(${turns * 90})" fill="none" stroke="${colour}" stroke-width="4"/>`;

function trackSquare(setup: LudoSetup, square: number, colours: string[]): string {
  const corner = Math.floor(square / QUARTER);
  const next = (corner + 1) % 4;
  const safe = isSafe(setup, square);
  if (square % QUARTER === START) return cell(colours[corner]) + (safe ? star(WHITE) : arrow(WHITE, corner));
  if (square % QUARTER === QUARTER - 2) return cell(WHITE) + arrow(colours[next], next);
  return cell(WHITE) + (safe ? star("#d3c7a8") : "");
}

/** A corner's yard, home column and home. */
function quarter(setup: LudoSetup, corner: number, colour: string): string {
  const yard = tile(6 * CELL - 8, 20, `fill="${colour}"`) + tile(156, 26, `fill="${WHITE}"`);
  const nest = `<circle r="27" fill="${colour}" opacity=".16"/>`;
  const columnCell = cell(WHITE) + tile(CELL - 3, 7, `fill="${colour}" opacity=".4"`);
  const home = `<path d="M-55-50-5 0-55 50Z" fill="${colour}" stroke="${colour}" stroke-width="5"/>`;
  return [
    at(turned(YARD_CENTRE, corner), yard),
    ...Array.from({ length: setup.rules.tokens }, (_, token) => at(nestPoint(corner, token), nest)),
    ...Array.from({ length: HOME - COLUMN }, (_, step) => at(columnPoint(corner, COLUMN + step), columnCell)),
    at([SIZE / 2, SIZE / 2], home, ` rotate(${corner * 90})`),
  ].join("");
}

function die(face: number): string {
  const pips: Point[] = [];
  if (face % 2 === 1) pips.push([0, 0]);
  if (face >= 2) pips.push([-7, 7], [7, -7]);
  if (face >= 4) pips.push([-7, -7], [7, 7]);
  if (face === 6) pips.push([-7, 0], [7, 0]);
  const dots = pips.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="2.8" fill="${INK}"/>`);
  return tile(28, 6, `fill="${WHITE}"`) + dots.join("");
}

/** A player's name. Whoever is to play has a gold frame and this turn's rolls; the winner has the frame too. */
function label(state: LudoState, setup: LudoSetup, player: number): string {
  const letters = [...setup.players[player]];
  const name = letters.length > 14 ? `${letters.slice(0, 13).join("")}…` : letters.join("");
  const text = (y: number, content: string) =>
    `<text y="${y}" font-size="20" fill="${WHITE}">${content}</text>`;
  const parts = [text(-90, escaped(name))];
  if (state.over ? state.winners.includes(player) : state.player === player) {
    const rolls = state.rolls.slice(-5);
    const dice = rolls.map((face, index) => at([(index - (rolls.length - 1) / 2) * 34, 96], die(face)));
    parts.push(tile(6 * CELL - 10, 19, `fill="none" stroke="${GOLD}" stroke-width="6"`));
    parts.push(state.over ? text(103, "★ wins ★") : dice.join(""));
  }
  return at(turned(YARD_CENTRE, cornerOf(setup, player)), parts.join(""));
}

function pointOf(setup: LudoSetup, player: number, token: number, place: number): Point {
  const corner = cornerOf(setup, player);
  const square = squareAt(setup, player, place);
  if (square !== undefined) return trackPoint(square);
  if (place === YARD) return nestPoint(corner, token);
  return place === HOME ? turned(HOME_CENTRE, corner) : columnPoint(corner, place);
}

function piece(colour: string, token: number, movable: boolean): string {
  return [
    movable ? `<circle r="22" fill="${GOLD}"/>` : "",
    `<circle cy="2" r="18" fill="${INK}" opacity=".35"/>`,
    `<circle r="16" fill="${colour}" stroke="${WHITE}" stroke-width="3"/>`,
    `<text y="7" font-size="20" fill="${WHITE}">${token + 1}</text>`,
  ].join("");
}

/** Tokens that share a cell shrink, and stand in a ring. */
function pieces(state: LudoState, setup: LudoSetup): string[] {
  const all = state.tokens.flatMap((places, player) =>
    places.map((place, token) => ({
      point: pointOf(setup, player, token, place),
      size: place === YARD ? 1.25 : 1,
      shape: piece(SEATS[player], token, player === state.player && state.movable.includes(token)),
    })),
  );
  return all.map((one) => {
    const group = all.filter(({ point }) => point.join() === one.point.join());
    if (group.length === 1) return at(one.point, one.shape, ` scale(${one.size})`);
    const angle = Math.PI * (1.25 + (2 * group.indexOf(one)) / group.length);
    const spread = group.length === 2 ? 11 : 13;
    const point: Point = [one.point[0] + Math.cos(angle) * spread, one.point[1] + Math.sin(angle) * spread];
    return at(point, one.shape, ` scale(${group.length === 2 ? 0.75 : 0.6})`);
  });
}

export function draw(state: LudoState, setup: LudoSetup): string {
  const seated = setup.players.map((_, player) => cornerOf(setup, player));
  const colours = CORNERS.map((corner) => SEATS[seated.indexOf(corner)] ?? NO_SEAT);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 ${SIZE + 20} ${SIZE + 20}" text-anchor="middle"`,
    ` font-family="system-ui, sans-serif" font-weight="700" stroke-linejoin="round" stroke-linecap="round">`,
    at([SIZE / 2, SIZE / 2], tile(SIZE + 20, 30, `fill="${PAPER}"`)),
    ...CORNERS.map((corner) => quarter(setup, corner, colours[corner])),
    ...Array.from({ length: TRACK }, (_, square) =>
      at(trackPoint(square), trackSquare(setup, square, colours)),
    ),
    ...setup.players.map((_, player) => label(state, setup, player)),
    ...pieces(state, setup),
    "</svg>",
  ].join("");
}
