// Two-player Pig to 100 and nothing else, by value iteration over pairs of scores, the highest first.
const GOAL = 100;
const chance = new Float64Array(GOAL ** 3);
const at = (own, other, stake) => (own * GOAL + other) * GOAL + stake;
const wins = (own, other, stake) => (own + stake >= GOAL ? 1 : chance[at(own, other, stake)]);

/** Gives the largest change. */
function sweep(own, other) {
  let change = 0;
  for (let stake = GOAL - own - 1; stake >= 0; stake--) {
    let roll = 1 - wins(other, own, 0);
    for (let face = 2; face <= 6; face++) roll += wins(own, other, stake + face);
    const best = Math.max(roll / 6, stake > 0 ? 1 - wins(other, own + stake, 0) : 0);
    change = Math.max(change, Math.abs(best - chance[at(own, other, stake)]));
    chance[at(own, other, stake)] = best;
  }
  return change;
}

for (let high = GOAL - 1; high >= 0; high--) {
  for (let low = high; low >= 0; low--) while (Math.max(sweep(high, low), sweep(low, high)) > 1e-12);
}
console.log(chance[0]);
