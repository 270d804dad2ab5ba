/** Tells every listener of every item, in order, even where a listener causes the next item or throws. */
export class Listeners<T> {
  readonly #subscriptions = new Set<{ listener(item: T): void }>();
  readonly #waiting: (() => void)[] = [];
  #telling = false;

  /** Gives the function that ends this subscription. */
  add(listener: (item: T) => void): () => void {
    const subscription = { listener };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  tell(item: T): void {
    for (const subscription of this.#subscriptions) {
      const { listener } = subscription;
      this.#waiting.push(() => this.#subscriptions.has(subscription) && listener(item));
    }
    if (this.#telling) return;
    this.#telling = true;
    while (this.#waiting.length > 0) {
      try {
        // An async listener's failure would otherwise end the process.
        const result: unknown = this.#waiting.shift()!();
        if (result instanceof Promise) result.catch(report);
      } catch (error) {
        report(error);
      }
    }
    this.#telling = false;
  }
}

const report = (error: unknown) => console.error("A listener of a match failed. The move stands.", error);
