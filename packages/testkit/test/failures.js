import { Random } from "@dicetrace/engine";
import { Holds } from "../src/claims.ts";
import { Judge, Sampler, Setups, sweepOf, Walker } from "../src/index.ts";

/** Holds a game to properties as a quick check does, without the time that its search and its shortening take. */
export function claimsOf(game, properties, games = 200) {
  const setups = new Setups(game, {}, { vary: true, seed: 0 });
  const claims = properties.map((property) => new Holds(property));
  const judge = new Judge(game, claims, () => true);
  const sampler = new Sampler(setups, new Random(0));
  const sweep = sweepOf(new Walker(game, setups.plain), { pins: {}, quick: true });
  for (const trials of [sampler.games(10), sweep?.trials(() => {}) ?? [], sampler.games(games)]) {
    if (!judge.isDone) judge.judgeAll(trials);
  }
  return claims;
}
