/** Takes its measurements in turn, over and over, so that a busy spell of the machine slows them all alike. */
export class Rounds {
  readonly #measurements: { run: () => Promise<unknown>; every: number }[] = [];

  /** The list that comes back fills as the rounds run. With an `every` of 2, it is skipped in every other round. */
  add<T>(measure: () => Promise<T>, every = 1): T[] {
    const results: T[] = [];
    this.#measurements.push({ run: async () => results.push(await measure()), every });
    return results;
  }

  async run(rounds: number): Promise<void> {
    for (let round = 1; round <= rounds; round++)
      for (const { run, every } of this.#measurements) if (round % every === 0) await run();
  }
}
