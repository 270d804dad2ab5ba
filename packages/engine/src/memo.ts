import { outsideUseSince, outsideUses, watchingOutside } from "./outside.ts";
import { type Holder, type Read, ReadRecorder, resultOf } from "./reads.ts";

/** A point in the tree of answers. It has a read with a branch for each result, or an answer, or as yet nothing. */
interface Node<A> {
  read: Read | undefined;
  branches: Map<unknown, Node<A>> | undefined;
  answer: A | undefined;
  uses: number;
}

const newNode = <A>(): Node<A> => ({ read: undefined, branches: undefined, answer: undefined, uses: 0 });

/** At about 250 bytes each. A full tree is dropped, since a search has usually moved on from what is in it. */
const MOST_NODES = 200_000;

/**
 * Noting reads doubles the time of a question, so it must be paid for, from a credit. Where answers never repeat,
 * one question in twenty is noted. The first hundred never are, so a short game runs as it is written.
 */
const CREDIT = { first: -100, most: 50_000, noting: -20, plainAsking: 1, reuse: 40 };

/** An answer is worked out again at these uses, to notice a function that reads more than its question. */
const isTested = (uses: number): boolean => uses === 1 || uses === 32 || uses % 1024 === 0;

/** Remembers a function's answers, each under what the function read of its question. */
export class Memo<Q extends object, A extends object> {
  /** Whether the function was seen to give two answers to one question. */
  isUnsteady = false;
  /** Set once its answers, or even only its reads, depend on more than the question. A cache of its own does that. */
  #isOff = false;
  #root = newNode<A>();
  #nodes = 0;
  #credit = CREDIT.first;
  readonly #isPure: boolean;

  /** A function that `isPure` is taken at its word, and never tested. */
  constructor({ isPure = false } = {}) {
    this.#isPure = isPure;
  }

  /** `ask` must be the same function of the question at every call, and give JSON that nobody will change. */
  answer(question: Q, ask: (question: Q) => A): A {
    if (this.#isOff) return ask(question);
    const known = this.#find(question);
    if (known?.answer) return this.#reused(known, question, ask);
    const isNoted = this.#credit > 0;
    this.#credit += isNoted ? CREDIT.noting : CREDIT.plainAsking;
    return (isNoted && this.#noted(question, ask)) || ask(question);
  }

  #find(question: Q): Node<A> | undefined {
    const holders = [question as Holder];
    let node: Node<A> | undefined = this.#root;
    while (node?.read) node = node.branches!.get(resultOf(node.read, holders));
    return node;
  }

  #reused(node: Node<A>, question: Q, ask: (question: Q) => A): A {
    this.#credit = Math.min(CREDIT.most, this.#credit + CREDIT.reuse);
    if (this.#isPure || !isTested(++node.uses)) return node.answer!;
    const answer = ask(question);
    if (JSON.stringify(answer) !== JSON.stringify(node.answer)) this.isUnsteady = this.#isOff = true;
    return answer;
  }

  /** Gives nothing if the question must be asked plainly. `structuredClone`, for one, throws on a stand-in. */
  #noted(question: Q, ask: (question: Q) => A): A | undefined {
    const recorder = new ReadRecorder(question);
    const uses = outsideUses();
    let answer: A;
    try {
      answer = this.#isPure ? ask(recorder.standIn) : watchingOutside(() => ask(recorder.standIn));
    } catch {
      return undefined;
    }
    if (recorder.isSpoilt) return undefined;
    if (outsideUseSince(uses) || !this.#keep(recorder.reads, answer)) this.#isOff = true;
    return answer;
  }

  /** Gives `false` if the same results have led to another read before. */
  #keep(reads: ReadRecorder<Q>["reads"], answer: A): boolean {
    if (this.#nodes > MOST_NODES) [this.#root, this.#nodes] = [newNode(), 0];
    let node = this.#root;
    for (const { read, result } of reads) {
      node.read ??= read;
      if (node.read.holder !== read.holder || node.read.key !== read.key) return false;
      node.branches ??= new Map();
      if (!node.branches.has(result)) {
        node.branches.set(result, newNode());
        this.#nodes++;
      }
      node = node.branches.get(result)!;
    }
    node.answer = answer;
    return node.read === undefined;
  }
}

const SPOT_CHECKS = { first: 200, thenEvery: 37 };

/** Remembers nothing, but asks some questions twice, to notice a function that reads more than its question. */
export class SpotCheck {
  isUnsteady = false;
  #asked = 0;

  answer<Q, A>(question: Q, ask: (question: Q) => A): A {
    const answer = ask(question);
    if (++this.#asked <= SPOT_CHECKS.first || this.#asked % SPOT_CHECKS.thenEvery === 0)
      this.isUnsteady ||= JSON.stringify(ask(question)) !== JSON.stringify(answer);
    return answer;
  }
}
