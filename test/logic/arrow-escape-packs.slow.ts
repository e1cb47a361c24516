import assert from 'node:assert/strict';
import { test } from 'node:test';
import { packs } from '../../src/games/arrow-escape/rules/packs.ts';
import { checkPackBoard, strandedShare } from '../games/arrow-escape/pack-checks.ts';
import { subject } from '../games/arrow-escape/reference.ts';
import { checkPack, rankCorrelation } from './check-pack.ts';

/** Arrows are tapped, not drawn through, so their cells can be smaller than a path game's. */
const LARGEST = { width: 11, height: 12 };

for (const pack of Object.keys(packs))
  test(`every level of Arrow Escape's ${pack}`, (t) => {
    const golden = new URL(`../games/arrow-escape/${pack}.golden.json`, import.meta.url);
    const levels = checkPack(subject, { pack, golden, largest: LARGEST });
    for (const puzzle of levels) checkPackBoard(pack, puzzle);
    if (pack !== 'switches') return;

    const shares = levels.map((puzzle) => strandedShare(puzzle, 50));
    const [first, last] = [shares.slice(0, 25), shares.slice(-25)].map(
      (run) => run.reduce((a, b) => a + b) / 25,
    );
    const correlation = rankCorrelation(shares);
    const figures = `Random play is stranded ${first} of the time at first and ${last} at last; correlation ${correlation}`;
    t.diagnostic(figures);
    assert.ok(first < 0.6 && last > 0.95 && correlation >= 0.8, figures);
  });
