import fc from "fast-check";
import { expect, test } from "vitest";
import { frozen } from "./copying.ts";
import { Memo } from "./memo.ts";

const attempt = (read) => {
  try {
    return read();
  } catch {
    return "threw";
  }
};

/** Ordinary and odd ways to read a state. */
const READERS = [
  ({ list }) => list.length,
  ({ list, at }) => list[at],
  ({ list }) => list.includes(1),
  ({ list }) => list.map((item) => item ?? "none"),
  ({ list }) => [...list].sort(),
  ({ list }) => 1 in list,
  ({ list }) => Array.isArray(list[0]),
  ({ list }) => list.indexOf(list[1]),
  ({ list }) => attempt(() => list.sort()),
  ({ list }) => Object.isFrozen(list),
  ({ bag }) => Object.keys(bag),
  ({ bag }) => Object.entries(bag).length,
  ({ bag }) => "a" in bag,
  ({ bag }) => Object.hasOwn(bag, "b"),
  ({ bag }) => ({ ...bag }),
  ({ bag }) => Object.is(bag.a, -0),
  ({ bag }) => JSON.stringify(bag),
  ({ bag }) => structuredClone(bag),
  ({ bag }) => attempt(() => delete bag.a),
  ({ set }) => set.has(1),
];

const leaf = fc
  .constantFrom(0, -0, 1, null, undefined)
  .chain((value) => fc.constantFrom(value, value, [value]));
const states = fc.record(
  {
    at: fc.nat(2),
    list: fc.array(leaf, { maxLength: 2 }),
    bag: fc.dictionary(fc.constantFrom("a", "b"), leaf, { noNullPrototype: true }),
    set: fc.nat(1).map((item) => new Set([item])),
  },
  { noNullPrototype: true },
);

const QUESTIONS = fc.sample(states, { seed: 1, numRuns: 600 }).map((state) => frozen(structuredClone(state)));

test("a remembered answer is the function's own, however that reads", () => {
  const holds = (readers) => {
    const ask = (state) =>
      JSON.parse(JSON.stringify([READERS[readers[0]](state), state.at > 0 && READERS[readers[1]](state)]));
    const memo = new Memo();
    const wrong = QUESTIONS.filter(
      (state) => JSON.stringify(memo.answer(state, ask)) !== JSON.stringify(ask(state)),
    );
    expect([wrong, memo.isUnsteady]).toEqual([[], false]);
  };
  const reader = fc.nat(READERS.length - 1);
  const examples = READERS.map((_, index) => [[index, 0]]);
  fc.assert(fc.property(fc.tuple(reader, reader), holds), { seed: 1, numRuns: 40, examples });
});

function counted(questions, ask) {
  const memo = new Memo();
  const counts = { asked: 0, noted: 0 };
  const answers = questions.map((question) =>
    memo.answer(question, (given) => {
      counts.asked++;
      if (given !== question) counts.noted++;
      return ask(given);
    }),
  );
  return { ...counts, answers, memo };
}

const NUMBERED = Array.from({ length: 10_000 }, (_, id) => ({ id, kind: id % 5 }));

test("questions that differ only in what is not read are asked little", () => {
  expect(counted(NUMBERED, ({ kind }) => [kind]).asked).toBeLessThan(200);
});

test("where answers never repeat, few questions pay for having their reads noted", () => {
  expect(counted(NUMBERED, ({ id }) => [id]).noted).toBeLessThan(NUMBERED.length / 15);
});

test("a function that counts its calls is found out, and from then on is always asked", () => {
  let calls = 0;
  const { memo, answers } = counted(NUMBERED, () => [calls++]);
  expect([memo.isUnsteady, new Set(answers.flat()).size]).toEqual([true, NUMBERED.length]);
});

test("a function that uses Math.random is always asked, though its answer rarely shows it", () => {
  expect(counted(NUMBERED, () => [Math.random() < 1e-9]).asked).toBe(NUMBERED.length);
});
