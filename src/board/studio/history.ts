/** A value, with undo and redo. */
export class History<Value> {
  #values: Value[];
  #at = 0;
  #group: unknown;

  constructor(first: Value) {
    this.#values = [first];
  }

  get current(): Value {
    return this.#values[this.#at];
  }

  /** Changes in a row with the same `group` are undone as one. */
  push(value: Value, group?: unknown): void {
    if (group === undefined || group !== this.#group) this.#at++;
    this.#values = [...this.#values.slice(0, this.#at), value];
    this.#group = group;
  }

  canStep(by: 1 | -1): boolean {
    return this.#at + by in this.#values;
  }

  step(by: 1 | -1): void {
    this.#at += by;
    this.#group = undefined;
  }
}
