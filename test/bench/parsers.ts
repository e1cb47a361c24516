// What each parser costs at a usual size, and how many times as much at ten times that size.
import { deflateSync } from 'node:zlib';
import { formatReplay, snapshotOf } from '../../src/core/formats.ts';
import { parseReplay } from '../../src/core/replay.ts';
import { resumeSnapshot } from '../../src/core/snapshot.ts';
import { unpackReplay } from '../../src/hub/sharing/replay-link.ts';
import { revise } from '../../src/progress/revisions.ts';
import { requireReason } from '../fuzz/fuzz.ts';
import { LEVELS, veteran } from '../progress/archives.ts';
import { backupText, recordsIn } from '../progress/files.ts';
import { ALL_GAMES, gameOf, halfPlayedRun, sampleRun } from '../support/all-games.ts';
import { median, type Row } from './report.ts';

/** Given a scale of 1 or 10, makes the input and returns the work of reading it. */
type Job = (scale: number) => () => unknown;

const SAMPLES = 9;
const MICROSECONDS_A_SAMPLE = 30_000;
/** Ten, with room for the collector and the caches. */
const ABOUT_TEN = 15;

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

async function cpuMs(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  let [rounds, spent] = [0, 0];
  for (; spent < MICROSECONDS_A_SAMPLE; rounds++) {
    await work();
    const { user, system } = process.cpuUsage(start);
    spent = user + system;
  }
  return spent / rounds / 1000;
}

const reading =
  <Input>(read: (input: Input) => unknown, make: (scale: number) => Input): Job =>
  (scale) => {
    const input = make(scale);
    return () => read(input);
  };

const refused = (read: (text: string) => unknown) => async (text: string) => {
  try {
    await read(text);
  } catch (error) {
    return requireReason(error);
  }
  throw new Error('It was meant to be refused.');
};

/** Five rows of fifty cells, or fifty rows. */
const board = (cell: (column: number, row: number) => string) => (scale: number) =>
  times(5 * scale, (row) => times(50, (column) => cell(column, row)).join(' ')).join('\n');
const pairs = board((column, row) => (column % 49 ? '.' : `${row + 1}`));
const textOf = (tag: string) => gameOf(tag).puzzleText!;
const numberLink = textOf('number-link');

/** A thousand moves at a scale of 1, all at tick 0. */
function longLog(tag: string, scale: number) {
  const { log } = sampleRun(tag).data;
  return times(1000 * scale, (i) => log[i % log.length].with(0, 0));
}

function link(plain: string | Buffer): string {
  const data = deflateSync(plain).toString('base64url');
  return `1.${data.length}.${data}`;
}

const importing =
  (make: (scale: number) => object): Job =>
  (scale) => {
    const text = backupText(make(scale));
    return async () => recordsIn(await text);
  };

const JOBS: Record<string, Job> = {
  'An Arrow Escape board of 250 cells': reading(
    textOf('arrow-escape').parse,
    board((column) => '>*'[column % 2]),
  ),
  'A Zig Zag board of 250 cells': reading(
    textOf('zig-zag').parse,
    board((column, row) => (column ? '.' : `${row + 1}`)),
  ),
  'A Number Link board of 250 cells': reading(numberLink.parse, pairs),
  'The same as a puzz.link address': reading(numberLink.parse, (scale) =>
    numberLink.format({ ...numberLink.parse(pairs(scale)), fill: false }),
  ),
  'A Pixel Bazooka level of 12 blocks': reading(
    textOf('pixel-bazooka').parse,
    (scale) =>
      `bazooka-level 1 ${'block wood solid 200 200 8 8\n'.repeat(12 * scale)} enemy bare bow peek 99 99 end`,
  ),
  'A link to 300 moves': reading(unpackReplay, (scale) =>
    link(JSON.stringify(times(300 * scale, (tick) => [tick, 'input', (tick % 3) - 1]))),
  ),
  'Importing 300 won levels': importing((scale) => veteran(300 * scale, 10)),
  'Importing 300 versions of a custom level': importing((scale) => ({
    levels: times(300 * scale, (order) =>
      revise(LEVELS.first, `${order}`, { game: 'pixel-bazooka', order, content: LEVELS.first.content }),
    ),
  })),
  'Refusing 3 MB of empty entries as a replay': reading(
    refused((text) => parseReplay(gameOf('zig-zag').definition, text)),
    (scale) => `{"log":[${'[],'.repeat(1_050_000 * scale)}[]]}`,
  ),
  'Refusing 1,500 digits as a link': reading(
    refused(unpackReplay),
    (scale) => `${'1'.repeat(1500 * scale)}x`,
  ),
  'Refusing a link that inflates to 1.1 MB': reading(refused(unpackReplay), (scale) =>
    link(Buffer.alloc(1_100_000 * scale)),
  ),
};
for (const { tag, definition, puzzleText } of ALL_GAMES) {
  if (puzzleText)
    JOBS[`Refusing 1,800 signs as a board of ${tag}`] = reading(
      refused(puzzleText.parse),
      (scale) => `${' ,"'.repeat(600 * scale)}x`,
    );
  JOBS[`A replay of ${tag}, of 1,000 moves`] = reading(
    (text: string) => parseReplay(definition, text),
    (scale) => JSON.stringify({ ...JSON.parse(formatReplay(sampleRun(tag))), log: longLog(tag, scale) }),
  );
  JOBS[`A snapshot of ${tag}, of 1,000 moves`] = reading(
    (snapshot) => resumeSnapshot(definition, snapshot),
    (scale) => ({ ...snapshotOf(halfPlayedRun(tag)), log: longLog(tag, scale) }),
  );
}

export async function rows(): Promise<Row[]> {
  const found: Row[] = [];
  for (const [name, job] of Object.entries(JOBS)) {
    const works = [job(1), job(10)];
    const samples: number[][] = [[], []];
    // In turns, so that the compiler's progress and the machine's load touch both alike.
    for (let turn = 0; turn < 2 * SAMPLES; turn++) samples[turn % 2].push(await cpuMs(works[turn % 2]));
    const [usual, large] = samples.map(median);
    const measure = `${name} (${usual.toPrecision(2)} ms), at ten times the size`;
    found.push({ measure, ours: large / usual, unit: '×', atMost: ABOUT_TEN });
  }
  return found;
}
