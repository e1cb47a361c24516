import fc from 'fast-check';
import { type Archive, archiveOf, keyOf } from '../../src/progress/archive.ts';
import { mergeArchives } from '../../src/progress/reconcile.ts';
import { linkAfter, slotOf } from '../../src/progress/records.ts';
import { revise } from '../../src/progress/revisions.ts';

const PLAYS = [
  { game: 'number-nexus', setup: { mode: 'timed' } },
  { game: 'number-link', setup: { mode: 'levels', level: 1 } },
  { game: 'number-link', setup: { mode: 'levels', level: 1 } },
  { game: 'number-nexus', setup: { mode: 'endless' } },
];

/**
 * What a game stores of one copy of a run. Each digit of `moves` is an input, and `idle` is the time since
 * the last. A 3 reaches a milestone, and a 0 buys a power-up.
 */
export function played(run: string, { game, setup }, { moves, idle = 0, end = 'won', date = 0 }) {
  const links = [];
  const results = [];
  const purchases = [];
  const standing = { score: 0, stars: 0, moves: 0, assists: 0, metrics: { highest: 64, combo: 1 }, time: 0 };
  const digest = () => links.at(-1)?.digest ?? '';
  const ranked = () => standing.assists === 0;
  const result = (name, report) => {
    const label = { format: 1, id: `${run}/${name}`, game, run, digest: digest() };
    return { ...label, setup, rules: 1, ranked: ranked(), report: structuredClone(report), date };
  };
  for (const move of Array.from(moves, Number)) {
    links.push(linkAfter(run, digest(), [standing.moves++, 'input', move]));
    standing.score += move;
    standing.stars = Math.min(3, standing.score >> 1);
    if (move === 2) standing.metrics.combo *= 8;
    if (move === 0) {
      standing.assists++;
      purchases.push({ format: 1, id: `${run}/${digest()}`, game, run, item: 'freeze', price: 7, date });
    }
    if (move === 3) {
      const milestone = { name: 'highest', value: (standing.metrics.highest *= 2) };
      results.push({ ...result(`${digest()}-highest`, standing), milestone });
    }
  }
  // A run that ends by itself does so after all copies that were given up on the way.
  const tick = standing.moves + (end === 'won' ? 9 : idle);
  const report = { ...standing, time: tick, ...(end === 'won' && { outcome: end }) };
  const open = end === 'open';
  if (!open) {
    links.push(linkAfter(run, digest()));
    results.push(result(digest(), report));
  }
  const origin = { setup, seed: run, options: {} };
  const head = { format: 1, id: run, digest: digest(), game, origin, rules: 1, tick, stateVersion: 1 };
  const heads = [{ ...head, report, ranked: ranked(), open, order: date, slot: slotOf(game, setup) }];
  return { heads, links, results, purchases };
}

const copyOfRun = fc
  .record({
    run: fc.nat(PLAYS.length - 1),
    moves: fc.stringMatching(/^[023]{0,3}$/),
    idle: fc.nat(2),
    end: fc.constantFrom('open', 'given-up', 'won'),
    date: fc.nat(3),
  })
  .map(({ run, ...copy }) => played(`run${run}`, PLAYS[run], copy));

const edit = (parent, sitting, text?) =>
  revise(parent, sitting, {
    game: 'pixel-bazooka',
    order: 1,
    ...(text && { content: { name: text, text } }),
  });
const first = edit(undefined, 'a', 'first');
const second = edit(first, 'a', 'second');
export const LEVELS = { first, second, deleted: edit(second, 'a'), diverged: edit(first, 'b', 'diverged') };

const setting = fc.record(
  {
    scope: fc.constant('arcade'),
    key: fc.constantFrom('theme', 'muted'),
    value: fc.constantFrom('dark', 'neon', true),
    counter: fc.integer({ min: 1, max: 3 }),
  },
  { noNullPrototype: true },
);

/** Records of a later version, some under keys that ours use too. */
const newer = fc.tuple(copyOfRun, fc.nat(1)).map(([{ heads, results }, novelty]) => ({
  heads: heads.map(({ id, digest }) => ({ format: 2, id, digest, novelty })),
  results: results.map(({ id }) => ({ format: 2, id, novelty })),
  levels: [{ format: 2, id: 'newer/1', novelty }],
}));

const erasure = fc.nat(PLAYS.length - 1).map((run) => ({ erasures: [{ run: `run${run}` }] }));

const device = (...more): fc.Arbitrary<Archive> =>
  fc
    .array(
      fc.oneof(
        { arbitrary: copyOfRun, weight: 6 },
        fc.constantFrom(...Object.values(LEVELS)).map((level) => ({ levels: [level] })),
        setting.map((row) => ({ settings: [row] })),
        ...more,
      ),
      { maxLength: 12 },
    )
    .map((parts) => mergeArchives(...parts));

export const plainArchive = device();
export const erasingArchive = device(erasure);
export const anyArchive = device(erasure, newer);

/** The order of an archive's records means nothing. */
export const sorted = (archive: Archive): Archive =>
  archiveOf((table) => archive[table].toSorted((a, b) => (keyOf(table, a) < keyOf(table, b) ? -1 : 1)));

/** That many levels won, each in `moves` moves. */
export const veteran = (levels: number, moves = 3): Archive => {
  const runs = Array.from({ length: levels }, (_, i) => {
    const play = { game: 'number-link', setup: { mode: 'levels', level: i + 1 } };
    return played(`run${i}`, play, { moves: '1'.repeat(moves), date: i });
  });
  return archiveOf((table) => runs.flatMap((run) => run[table as string] ?? []));
};
