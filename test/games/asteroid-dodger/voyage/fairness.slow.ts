// `VOYAGE_TRIES=30` flies each level that many times, for the figures in the docs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  begin,
  CASUAL,
  CAUTIOUS,
  fly,
  flyAtRandom,
  flyForStars,
  LEVELS,
  NOVICE,
  type Voyage,
} from './pilot.ts';

const TRIES = Array.from({ length: Number(process.env.VOYAGE_TRIES ?? 2) }, (_, index) => `try ${index}`);
const LEG_LEVELS = LEVELS.slice(0, -1);

const mean = (runs: Voyage[], of: (run: Voyage) => number) =>
  runs.reduce((sum, run) => sum + of(run), 0) / runs.length;
const score = ({ state }: Voyage) => state.score;
const won = ({ outcome }: Voyage) => Number(outcome === 'won');

const cautious = LEVELS.map((level) => fly(begin(level), CAUTIOUS));

test('a pilot that sees only positions, 250 ms late, flies every level without damage', () => {
  assert.deepEqual(
    cautious.filter((run) => !won(run) || run.state.damage).map(({ setup }) => setup.level),
    [],
  );
});

test('it arrives on other seeds too', (context) => {
  const runs = TRIES.flatMap((seed) => LEG_LEVELS.map((level) => fly(begin(level, seed), CAUTIOUS)));
  context.diagnostic(`${runs.filter(({ state }) => state.damage).length} of ${runs.length} took damage`);
  assert.equal(mean(runs, won), 1);
});

test('risk pays: a daring pilot earns every star, and many times the score of a cautious one', (context) => {
  const daring = LEVELS.map((level) => flyForStars(begin(level)));
  const ratios = daring.map((run, index) => score(run) / score(cautious[index]));
  context.diagnostic(`${Math.min(...ratios).toFixed(1)} to ${Math.max(...ratios).toFixed(1)} times`);
  assert.deepEqual(
    daring.map((run) => run.report().stars),
    LEVELS.map(() => 3),
  );
  assert.ok(Math.min(...ratios) > 5);
  assert.ok(cautious.every((run) => run.report().stars === 2));
});

test('planning does over twice as well as steering at random', (context) => {
  const random = TRIES.flatMap((seed) => LEG_LEVELS.map((level) => flyAtRandom(begin(level), seed)));
  context.diagnostic(
    `At random: wins ${mean(random, won).toFixed(2)}, score ${mean(random, score).toFixed(0)}`,
  );
  assert.ok(mean(random, won) < 0.1);
});

test('a ship parked at an edge or in the middle is lost in every level but the first', () => {
  for (const level of LEVELS.slice(1)) {
    for (const direction of [-1, 0, 1] as const) {
      const run = begin(level);
      run.play(direction);
      run.advance(Infinity);
      assert.equal(run.outcome, 'lost', `level ${level}, steering ${direction}`);
    }
  }
});

for (const [name, skill] of Object.entries({ casual: CASUAL, novice: NOVICE })) {
  test(`a ${name} pilot is hit more as the voyage goes on, and meets no wall`, (context) => {
    const hits = new Map<Voyage, number>();
    const levels = LEG_LEVELS.map((level) =>
      TRIES.map((seed) => {
        const run = begin(level);
        hits.set(run, 0);
        run.listen(({ type }) => hits.set(run, hits.get(run)! + Number(type === 'damage' || type === 'hit')));
        return fly(run, skill, Infinity, seed);
      }),
    );
    const sectors = [0, 3, 6, 9, 12, 15].map((first) =>
      mean(levels.slice(first, first + 3).flat(), (run) => hits.get(run)!),
    );
    const wins = levels.map((runs) => mean(runs, won));
    context.diagnostic(`Hits a leg, by sector: ${sectors.map((count) => count.toFixed(2)).join(' ')}`);
    context.diagnostic(`Wins, by level: ${wins.map((share) => share.toFixed(2)).join(' ')}`);
    assert.ok(sectors[4] + sectors[5] > sectors[0] + sectors[1]);
    assert.ok(Math.min(...wins) > 0);
  });
}
