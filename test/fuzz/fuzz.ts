// FUZZ=100 tries a hundred times as many inputs, and FUZZ_SEED chooses others.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';

const SCALE = Number(process.env.FUZZ ?? 1);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const OUR_ERRORS = ['GameError', 'PuzzleError', 'SearchLimitError', 'CloudError'];
const LONGEST_MESSAGE = 400;

interface Target<Read> {
  inputs: fc.Arbitrary<string>;
  runs: number;
  read: (input: string) => Read | Promise<Read>;
  /** Puts what was accepted to use. Nothing here may throw, not even one of our own errors. */
  use: (read: Read, input: string) => unknown;
}

/** Accepts one of our own errors with a readable reason, and rethrows any other. */
export function requireReason(error): void {
  if (!OUR_ERRORS.includes(error?.name)) throw error;
  assert.ok(error.message.length > 15 && error.message.length < LONGEST_MESSAGE, error.message);
}

/** Each input is accepted whole, or refused with a reason. */
export function fuzz<Read>(name: string, { inputs, runs, read, use }: Target<Read>): void {
  test(`${name}: accepted whole, or refused with a reason`, async (t) => {
    const tally = { accepted: 0, refused: 0, slowestMs: 0 };
    const property = fc.asyncProperty(inputs, async (input) => {
      const start = process.cpuUsage();
      const [outcome] = await Promise.allSettled([(async () => read(input))()]);
      tally.slowestMs = Math.max(tally.slowestMs, Math.round(process.cpuUsage(start).user / 1000));
      tally[outcome.status === 'fulfilled' ? 'accepted' : 'refused']++;
      await (outcome.status === 'fulfilled' ? use(outcome.value, input) : requireReason(outcome.reason));
    });
    // A shrunk edit makes no shorter input, so the first failure is reported as it is.
    const options = { seed: SEED, numRuns: runs * SCALE, unbiased: true, endOnFailure: true };
    await fc.assert(property, { ...options, includeErrorInReport: true });
    assert.ok(tally.accepted > 0 && tally.refused > 0, 'The inputs must fall on both sides');
    if (SCALE > 1) t.diagnostic(JSON.stringify(tally));
  });
}
