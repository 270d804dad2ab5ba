/** The names of an object's fields, in their order. Each order exists once, and leads to those that continue it. */
export interface FieldOrder {
  names: string[];
  longer: Map<string, FieldOrder>;
  /** An object with these fields, to copy and fill in. */
  blank?: Record<string, unknown>;
  /** The first order in which these same names were met. It is unset until an object has had this order. */
  first?: FieldOrder;
  /** Its place in `FieldOrders.all`, once `first` is set. */
  code: number;
}

const orderOf = (names: string[]): FieldOrder => ({
  names,
  longer: new Map(),
  blank: undefined,
  first: undefined,
  code: -1,
});

/** Recognises the fields of objects, and tells which differ only in their order. */
export class FieldOrders {
  readonly all: FieldOrder[] = [];
  readonly #empty = orderOf([]);
  readonly #firstBySortedNames = new Map<string, FieldOrder>();

  of(value: object): Required<FieldOrder> {
    let order = this.#empty;
    for (const name in value) order = order.longer.get(name) ?? this.#continued(order, name);
    if (!order.first) this.#enter(order);
    return order as Required<FieldOrder>;
  }

  #continued(order: FieldOrder, name: string): FieldOrder {
    const longer = orderOf([...order.names, name]);
    order.longer.set(name, longer);
    return longer;
  }

  #enter(order: FieldOrder): void {
    const sorted = JSON.stringify(order.names.toSorted());
    order.first = this.#firstBySortedNames.get(sorted) ?? order;
    order.blank = Object.fromEntries(order.names.map((name) => [name, null]));
    order.code = this.all.push(order) - 1;
    this.#firstBySortedNames.set(sorted, order.first);
  }
}
