/** Measures its entrants in turn, over and over, so that a busy spell of the machine slows them all alike. */
export class Rounds {
  readonly #entrants: { run: () => Promise<unknown>; every: number }[] = [];

  /** The list that comes back fills as the rounds run. With an `every` of 2, it sits out every other round. */
  enter<T>(measure: () => Promise<T>, every = 1): T[] {
    const results: T[] = [];
    this.#entrants.push({ run: async () => results.push(await measure()), every });
    return results;
  }

  async run(rounds: number): Promise<void> {
    for (let round = 1; round <= rounds; round++)
      for (const { run, every } of this.#entrants) if (round % every === 0) await run();
  }
}
