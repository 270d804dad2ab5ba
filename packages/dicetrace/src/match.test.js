import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { play, readLog, snakesAndLadders, startMatch, verify, writeLog, yahtzee } from "dicetrace";
import { openMatch } from "dicetrace/node";
import * as fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import pig from "../../../examples/pig/pig.mjs";

const ROLL = { type: "Roll" };
const HOLD = { type: "Hold" };

afterEach(() => vi.restoreAllMocks());

describe("a match", () => {
  test("writes the log that play does, whatever is refused on the way, and plays on after one", () => {
    const log = play(yahtzee, { seed: 5 });
    let match = startMatch(yahtzee, { seed: 5 });
    for (const { seq, command } of log.moves) {
      if (seq === 9) match = startMatch(yahtzee, { log: writeLog(match.log) });
      expect(match.send({ type: "Score", box: "none" }).ok).toBe(false);
      expect(match.send(command)).toMatchObject({ ok: true, move: { seq, after: match.state } });
    }
    expect(writeLog(match.log)).toBe(writeLog(log));
    expect(match.commands).toEqual([]);
    expect(match.send(ROLL)).toMatchObject({ ok: false, rule: "win" });
  });

  test("refuses in the machine's words, or for the wrong seat, wrong faces or what is not on offer", () => {
    const match = startMatch(pig);
    expect(match.send(HOLD)).toEqual({
      ok: false,
      rule: "hold",
      message: "there is nothing to bank yet. Roll first.",
    });
    expect(match.send(ROLL, { player: 1 }).message).toContain("it is the turn of Player 1");
    expect(match.send(ROLL, { faces: [7] })).toMatchObject({
      rule: "die",
      message: "a die with 6 sides cannot show 7.",
    });
    expect(match.send({ ...ROLL, extra: 1 }).message).toContain("is not on offer");
    expect(match.log.moves).toEqual([]);
    expect(match.send(ROLL, { player: 0, faces: [3] }).move.after.atStake).toBe(3);
  });

  test("takes any value", () => {
    const match = startMatch(yahtzee);
    const anything = fc.anything({ withBigInt: true, withMap: true, withNullPrototype: true });
    const command = fc.record({ type: fc.constantFrom("Score", "Reroll"), box: anything, places: anything });
    const isRefused = (value) =>
      !match.send(value).ok &&
      !match.send(ROLL, { faces: [value] }).ok &&
      !match.send(ROLL, { player: [value] }).ok;
    fc.assert(fc.property(fc.oneof(anything, command), isRefused), { seed: 1 });
  });

  test("lets nobody change its past", () => {
    const match = startMatch(pig);
    const { move } = match.send(ROLL, { faces: [3] });
    expect(() => move.faces.push(1)).toThrow();
    expect(() => match.state.banked.fill(99)).toThrow();
    match.log.moves.pop();
    expect(match.log.moves).toHaveLength(1);
  });

  test("tells each listener of each move in order, though one throws and one sends", () => {
    const reported = vi.spyOn(console, "error").mockImplementation(() => {});
    const match = startMatch(snakesAndLadders, { seed: 1 });
    const heard = [];
    match.subscribe(({ seq }) => {
      if (seq === 1) match.send(ROLL);
      throw new Error("a listener's bug");
    });
    const stop = match.subscribe(({ seq }) => heard.push(seq));
    expect(match.send(ROLL).ok).toBe(true);
    stop();
    match.send(ROLL);
    expect(heard).toEqual([1, 2]);
    expect(match.log.moves).toHaveLength(3);
    expect(reported).toHaveBeenCalledTimes(3);
  });
});

describe("a match in a file", () => {
  let folder;
  let path;
  beforeEach(() => {
    folder = fs.mkdtempSync(join(tmpdir(), "dicetrace-test-"));
    path = join(folder, "game.jsonl");
    return () => fs.rmSync(folder, { recursive: true });
  });

  function roll(times, options) {
    const match = openMatch(pig, path, options);
    for (let time = 0; time < times; time++) match.send(ROLL);
    match.close();
    return match;
  }
  const rolled = (times) => writeLog(play(pig, { seed: 3, commands: Array(times).fill(ROLL) }));

  test("is taken up where it was left, without a torn last line", () => {
    const warned = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    roll(2, { seed: 3 });
    fs.appendFileSync(path, '{"seq":3,"comm');
    roll(3, { seed: 3, setup: { players: 2 } });
    expect(fs.readFileSync(path, "utf8")).toBe(rolled(5));
    expect(warned).toHaveBeenCalledOnce();
  });

  test("has a move on the disk before a listener hears of it", () => {
    const match = openMatch(pig, path);
    const seen = [];
    match.subscribe(() => seen.push(readLog(fs.readFileSync(path)).moves.length));
    match.send(ROLL);
    match.close();
    expect(seen).toEqual([1]);
  });

  test("has one writer at a time, and none after close", () => {
    const match = openMatch(pig, path);
    expect(() => openMatch(pig, path)).toThrow(/game\.jsonl/);
    match.close();
    expect(() => match.send(ROLL)).toThrow(/closed/);
    expect(match.log.moves).toEqual([]);
    expect(roll(1).log.moves).toHaveLength(1);
  });

  test("is left as it is if it is of another game, setup or seed", () => {
    roll(2, { seed: 3 });
    expect(() => openMatch(yahtzee, path)).toThrow(/pig/);
    expect(() => roll(1, { setup: { players: 3 } })).toThrow("another setup");
    expect(() => roll(1, { seed: 4 })).toThrow("its own seed, 3");
    expect(fs.readFileSync(path, "utf8")).toBe(rolled(2));
  });

  test("counts no move that could not be written, and goes on", () => {
    const match = openMatch(pig, path, { seed: 3 });
    vi.spyOn(fs, "writeSync").mockImplementationOnce(() => {
      throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    });
    expect(() => match.send(ROLL)).toThrow(/game\.jsonl/);
    expect(match.send(ROLL).move.seq).toBe(1);
    match.close();
    expect(verify(pig, fs.readFileSync(path))).toMatchObject({ ok: true, moves: 1 });
  });
});
