import fc from 'fast-check';
import { type Archive, archiveOf, fullArchive, keyOf } from '../../src/progress/archive.ts';
import { deletionsOf } from '../../src/progress/deletions.ts';
import { LogWriter } from '../../src/progress/log.ts';
import { mergeArchives } from '../../src/progress/merge.ts';
import { slotOf } from '../../src/progress/records.ts';
import { packReplay } from '../../src/progress/replays.ts';
import { replacing } from '../../src/progress/results.ts';
import { revise } from '../../src/progress/revisions.ts';
import { undeleteAll } from '../../src/progress/undelete.ts';

const PLAYS = [
  { game: 'number-nexus', setup: { mode: 'timed' } },
  { game: 'number-link', setup: { mode: 'levels', level: 1 } },
  { game: 'number-link', setup: { mode: 'levels', level: 1 } },
  { game: 'number-nexus', setup: { mode: 'endless' } },
];

/**
 * What a game stores of one copy of a run. Each digit of `moves` is an input, and `idle` is the time since
 * the last. A 3 reaches a milestone, a 0 buys a power-up, and a 9 stands for a hundred inputs.
 */
export function played(
  run: string,
  { game, setup },
  { moves, idle = 0, end = 'won', date = 0, generation = 0 },
) {
  const [entries, runs, payments] = [[], [], []];
  const log = new LogWriter(run);
  const label = { format: 2, ...(generation && { generation }) };
  const standing = { score: 0, stars: 0, moves: 0, assists: 0, metrics: { highest: 64, combo: 1 }, time: 0 };
  const ranked = () => standing.assists === 0;
  const result = (name, report) => {
    const coins = ranked() && { coins: report.outcome ? 5 * report.stars : 0 };
    const facts = {
      game,
      setup,
      rules: 1,
      ranked: ranked(),
      report: structuredClone(report),
      date,
      ...coins,
    };
    return { ...label, id: `${run}/${name}`, ...facts };
  };
  for (const move of Array.from(moves.replaceAll('9', '1'.repeat(100)), Number)) {
    entries.push([standing.moves++, 'input', move]);
    standing.score += move;
    standing.stars = Math.min(3, standing.score >> 1);
    if (move === 2) standing.metrics.combo *= 8;
    if (move === 0) {
      standing.assists++;
      payments.push({
        ...label,
        id: `${run}/${log.follow(entries).digest}`,
        kind: 'purchase',
        coins: 7,
        date,
      });
    }
    if (move === 3) {
      const value = (standing.metrics.highest *= 2);
      const milestone = ranked() && { milestone: { value, coins: value >> 4 } };
      runs.push({
        ...result(`${log.follow(entries).digest}-${value}`, standing),
        ...milestone,
        interim: true,
      });
    }
  }
  // A run that ends by itself does so after all copies that were given up on the way.
  const tick = standing.moves + (end === 'won' ? 9 : idle);
  const report = { ...standing, time: tick, ...(end === 'won' && { outcome: end }) };
  const origin = { setup, seed: run, options: {} };
  const { digest, base, tail, blocks } = log.follow(entries);
  if (end !== 'open') {
    const closed = replacing(result(digest, report), runs);
    const replay = packReplay(closed.id, { origin, tick }, log);
    return mergeArchives({ runs: [...runs, { ...closed, replay }], payments });
  }
  const save = {
    ...label,
    id: run,
    digest,
    base,
    tail,
    game,
    origin,
    rules: 1,
    tick,
    stateVersion: 1,
    state: {},
  };
  const saves = [{ ...save, report, ranked: ranked(), order: date, slot: slotOf(game, setup) }];
  return fullArchive({ saves, blocks: blocks.map((block) => ({ ...block, ...label })), runs, payments });
}

const copyOfRun = fc
  .record({
    run: fc.nat(PLAYS.length - 1),
    moves: fc.stringMatching(/^[0239]{0,3}$/),
    idle: fc.nat(2),
    end: fc.constantFrom('open', 'given-up', 'won'),
    date: fc.nat(3),
  })
  .map(({ run, ...copy }) => played(`run${run}`, PLAYS[run], copy));

/** The deletions that a device with `archive` leaves when it erases everywhere. */
export const erasing = (archive: Archive, account = 'ada') => ({ deletions: deletionsOf(archive, account) });
export const erased = (archive: Archive) => mergeArchives(archive, erasing(archive));

/** What a device holds after importing `backup`. */
export function imported(stored: Archive, backup: Archive) {
  const file = { ...backup, deletions: [], levels: backup.levels.filter(({ content }) => content) };
  return mergeArchives(stored, file, undeleteAll(file, stored));
}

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

/** Records of a later version. */
const newer = fc.tuple(copyOfRun, fc.nat(1)).map(([{ saves, runs }, novelty]) => ({
  saves: saves.map(({ digest }) => ({ format: 3, id: 'newer', digest, novelty })),
  runs: runs.map(({ id }) => ({ format: 9, id: `newer-${id}`, novelty })),
  levels: [{ format: 2, id: 'newer/1', novelty }],
}));

const erasure = copyOfRun.map((seen) => erasing(seen));
const undeleted = copyOfRun.map((copy) => imported(erased(copy), copy));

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
export const erasingArchive = device(erasure, undeleted);
export const anyArchive = device(erasure, undeleted, newer);

/** The order of an archive's records means nothing. */
export const sorted = (archive: Archive): Archive =>
  archiveOf((table) => archive[table].toSorted((a, b) => (keyOf(table, a) < keyOf(table, b) ? -1 : 1)));

/** That many levels won, each in `moves` moves. */
export const veteran = (levels: number, moves = 3): Archive => {
  const runs = Array.from({ length: levels }, (_, i) => {
    const play = { game: 'number-link', setup: { mode: 'levels', level: i + 1 } };
    return played(`run${i}`, play, { moves: '1'.repeat(moves), date: i });
  });
  return archiveOf((table) => runs.flatMap((run) => run[table]));
};

export const madeFor = (account: string, archive: Archive): Archive => ({
  ...archive,
  deletions: archive.deletions.map((deletion) => ({ ...deletion, account })),
});
