/** Measures its entrants in turn, over and over, so that a busy spell of the machine slows them all alike. */
export class Rounds {
  readonly #entrants: (() => Promise<unknown>)[] = [];

  /** The list that comes back has a result from each round, once they have run. */
  enter<T>(measure: () => Promise<T>): T[] {
    const results: T[] = [];
    this.#entrants.push(async () => results.push(await measure()));
    return results;
  }

  async run(rounds: number): Promise<void> {
    for (let round = 0; round < rounds; round++) for (const entrant of this.#entrants) await entrant();
  }
}
