import fc from "fast-check";
import { expect, test } from "vitest";
import { frozen } from "./copying.ts";
import { Memo, SpotCheck } from "./memo.ts";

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

test("the first hundred questions are asked as they are", () => {
  expect(counted(NUMBERED.slice(0, 100), ({ kind }) => [kind])).toMatchObject({ asked: 100, noted: 0 });
});

test.each([
  ["its keys", [{ type: 0 }, { kind: 0 }, { type: 0, kind: 0 }, {}], (it) => Object.keys(it)],
  ["its kind", [[], {}], (it) => Array.isArray(it)],
  ["a part of a part", [[{ at: 1 }], [{ at: 2 }]], (it) => it[0].at],
  ["its items", [[1], [2]], (it) => Object.values(it)],
  ["a field's descriptor", [{ at: 1 }, { at: 2 }], (it) => Object.getOwnPropertyDescriptor(it, "at").value],
])("an answer that rests on %s is remembered for each apart", (_, values, read) => {
  const questions = NUMBERED.slice(0, 1000).map(({ id }) => ({ it: values[id % values.length] }));
  const { answers, asked } = counted(questions, ({ it }) => [read(it)]);
  expect(answers).toEqual(questions.map(({ it }) => [read(it)]));
  expect(asked).toBeLessThan(200);
});

test.each([
  [110, 200],
  [500, 2000],
])("a function whose answer changes at move %i is found out by move %i", (change, last) => {
  const memo = new Memo();
  for (let move = 0; move < last; move++) memo.answer({}, () => [move >= change]);
  expect(memo.isUnsteady).toBe(true);
});

test.each([
  ["another field", ({ b }) => b],
  ["less", () => 0],
  ["the same field of another object", (question) => question.a],
])("a function that comes to read %s of like questions is always asked from then on", (_, readLater) => {
  const memo = new Memo();
  const question = (a) => ({ a, b: 0, inner: { a } });
  for (let a = 0; a < 110; a++) memo.answer(question(a), ({ inner }) => [inner.a * 0]);
  let asked = 0;
  for (let move = 0; move < 500; move++) {
    memo.answer(question(-1), (given) => {
      asked++;
      return [given.inner && readLater(given) * 0];
    });
  }
  expect([asked, memo.isUnsteady]).toEqual([500, false]);
});

test("a spot check asks the first 200 questions twice, and then one in 37", () => {
  const check = new SpotCheck();
  let calls = 0;
  const answers = NUMBERED.slice(0, 370).map(({ id }) => check.answer(id, (given) => given + calls++ * 0));
  expect(answers).toEqual([...Array(370).keys()]);
  expect([calls, check.isUnsteady]).toEqual([370 + 200 + 5, false]);
  for (let move = 0; move < 80; move++) check.answer(move, () => (move < 40 ? calls++ : 0));
  expect(check.isUnsteady).toBe(true);
});
