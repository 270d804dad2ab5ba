// Ludo as someone might write it from the rules alone: named cells, and a token that walks them one by one.
// It shares no code with the game. `bug` plants one of the mistakes that public programs have made.

const STARS = ["t8", "t21", "t34", "t47"];
const STARTS = ["t0", "t13", "t26", "t39"];

function routeFrom(corner) {
  const track = Array.from({ length: 51 }, (_, step) => `t${(corner * 13 + step) % 52}`);
  return ["yard", ...track, ...[1, 2, 3, 4, 5].map((step) => `column${step}`), "home"];
}

export class LudoModel {
  player = 0;
  winners = [];
  die = 0;
  sixes = 0;

  constructor({ players, rules }, bug) {
    this.rules = rules;
    this.bug = bug;
    this.routes = (players.length === 2 ? [0, 2] : [0, 1, 2, 3]).map(routeFrom);
    this.cells = players.map(() => new Array(rules.tokens).fill("yard"));
    this.safe = { "starts-and-stars": [...STARTS, ...STARS], starts: STARTS, none: [] }[rules.safe];
  }

  /** The places as the game's state counts them. */
  get tokens() {
    return this.cells.map((cells, seat) => cells.map((cell) => this.routes[seat].indexOf(cell) - 1));
  }

  get movable() {
    return this.die === 0 ? [] : [...this.cells[this.player].keys()].filter((token) => this.#target(token));
  }

  play({ command, faces }) {
    if (command.type === "Roll") this.#roll(faces[0]);
    else this.#move(command.token);
    return { tokens: this.tokens, player: this.player, winners: this.winners, movable: this.movable };
  }

  #roll(die) {
    this.die = die;
    if (die === 6) this.sixes++;
    if (this.sixes === 3 && this.bug !== "third six") this.#nextPlayer();
    else if (this.movable.length === 0) this.#endRoll();
  }

  #move(token) {
    const cell = this.#target(token);
    this.cells[this.player][token] = cell;
    if (cell.startsWith("t") && (!this.safe.includes(cell) || this.bug === "unsafe")) {
      this.cells = this.cells.map((cells, seat) =>
        cells.map((each) => (each === cell && seat !== this.player ? "yard" : each)),
      );
    }
    if (this.cells[this.player].some((each) => each !== "home")) return this.#endRoll();
    this.winners = [this.player];
    this.die = 0;
  }

  /** The cell that the die takes a token to, if it can go. */
  #target(token) {
    const route = this.routes[this.player];
    let cell = this.cells[this.player][token];
    if (cell === "home") return undefined;
    if (cell === "yard" && this.die !== 6 && (this.die !== 1 || this.rules.entry === "six")) return undefined;
    const loose =
      this.rules.finish === "any" || this.bug === "inexact" || (this.bug === "six home" && this.die === 6);
    for (let steps = cell === "yard" ? 1 : this.die; steps > 0; steps--) {
      if (cell === "home") return loose ? cell : undefined;
      cell = route[route.indexOf(cell) + 1];
      if (this.#isBlock(cell)) return undefined;
    }
    return cell;
  }

  #isBlock(cell) {
    const pair = (cells, seat) => seat !== this.player && cells.indexOf(cell) !== cells.lastIndexOf(cell);
    return this.rules.blocks && cell.startsWith("t") && this.cells.some(pair);
  }

  #endRoll() {
    if (this.die === 6) this.die = 0;
    else this.#nextPlayer();
  }

  #nextPlayer() {
    this.player = (this.player + 1) % this.cells.length;
    this.die = 0;
    this.sixes = 0;
  }
}
