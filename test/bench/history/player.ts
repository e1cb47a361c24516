// A player of 30 minutes a day, shared evenly among the seven games: each game's daily, then its usual modes.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type Milestone, type Setup, TICKS_PER_SECOND } from '../../../src/core/game.ts';
import { below, pick, type Random, seeded } from '../../../src/core/random.ts';
import { Run } from '../../../src/core/run.ts';
import { optionsOf } from '../../../src/core/settings.ts';
import { writeBackup } from '../../../src/progress/backup/format.ts';
import { addDays, dailySetup } from '../../../src/progress/days.ts';
import { LogWriter } from '../../../src/progress/log.ts';
import { nameOf, type Payment, type Result, shortDigest } from '../../../src/progress/records.ts';
import { closedResult, milestoneResult, replacing } from '../../../src/progress/results.ts';
import { finish, flyAndCrash, hintFor } from '../../server/runs.ts';
import { ALL_GAMES } from '../../support/all-games.ts';

/** Bots waste no time, so only this share of the half hour is play. That makes about 1,400 inputs a day. */
const SHARE_IN_PLAY = 0.6;
const TICKS_A_GAME = (SHARE_IN_PLAY * 30 * 60 * TICKS_PER_SECOND) / 7;
/** Bots play this many days by the real rules. Longer histories repeat them under new ids, dates and levels. */
const DAYS_PLAYED = 28;
/** A player of years is past the small boards. */
const FIRST_LEVEL = 200;
const DAY = 86_400_000;

const LEVELS = { mode: 'levels', level: 1 };
const MODES: Record<string, Setup[]> = {
  'number-nexus': [{ mode: 'endless' }, { mode: 'moves' }, { mode: 'timed' }],
  'asteroid-dodger': [{ mode: 'classic' }],
  'bounce-ball': [LEVELS, LEVELS, { mode: 'endless' }],
};

const idFrom = (dice: Random): string =>
  Array.from({ length: 13 }, () => below(dice, 36).toString(36)).join('');

function playOut(run: Run, dice: Random): void {
  if (run.game.tag === 'asteroid-dodger') flyAndCrash(run, 30 + below(dice, 90));
  else if (run.game.rules.tick) finish(run);
  // A mark at a time and at an uneven pace, which packs worst.
  else
    while (!run.outcome)
      for (const mark of hintFor(run as never).move) {
        run.advance(20 + below(dice, 140));
        run.play([mark]);
      }
}

export interface Sample {
  days: Result[][];
  inputs: number;
}

export function playSample(seed: string, firstDay: string): Sample {
  const dice = seeded(seed);
  const sample: Sample = { days: Array.from({ length: DAYS_PLAYED }, () => []), inputs: 0 };
  for (const { tag, definition, manifest } of ALL_GAMES) {
    let [ticks, level] = [0, FIRST_LEVEL];
    for (const [index, results] of sample.days.entries()) {
      const day = addDays(firstDay, index);
      for (let isDaily = true; isDaily || ticks < (index + 1) * TICKS_A_GAME; isDaily = false) {
        const usual = pick(dice, MODES[tag] ?? [LEVELS]);
        const setup = isDaily
          ? dailySetup(manifest, day)
          : usual.level
            ? { ...usual, level: level++ }
            : usual;
        const origin = { setup, seed: setup.seed ?? idFrom(dice), options: optionsOf(definition.settings) };
        const run = Run.begin(definition, idFrom(dice), origin);
        const [log, interims, date] = [new LogWriter(run.data.id), [], Date.parse(day) + DAY / 2 + ticks];
        run.listen((event) => {
          if (event.type === 'milestone')
            interims.push(milestoneResult(run, log.follow(run.data.log).digest, date, event as Milestone));
        });
        playOut(run, dice);
        const closed = replacing(closedResult(run, log.follow(run.data.log), date), interims);
        results.push(closed, ...interims.filter((interim) => !closed.replaces?.includes(nameOf(interim))));
        ticks += run.data.tick;
        sample.inputs += run.data.log.length;
      }
    }
  }
  sample.inputs /= DAYS_PLAYED;
  return sample;
}

/** The sample's results, over `days` days from `firstDay`, which must be the sample's day of the week. */
function resultsOver({ days: played }: Sample, firstDay: string, days: number): Result[] {
  const dice = seeded(`${days}`);
  const levels = new Map<string, number>();
  return Array.from({ length: days }, (_, index) => {
    const today = addDays(firstDay, index);
    return played[index % DAYS_PLAYED].map((result) => {
      const id = `${idFrom(dice)}/${nameOf(result)}`;
      const body = result.replay?.slice(result.replay.indexOf('.') + 1);
      const setup = { ...result.setup, ...(result.day && { seed: `daily-${today}` }) };
      if (setup.level && !result.day)
        levels.set(result.game, (setup.level = (levels.get(result.game) ?? 0) + 1));
      const moved = { id, setup, date: Date.parse(today) + (result.date % DAY), day: result.day && today };
      return { ...result, ...moved, replay: body && `${shortDigest(id + body)}.${body}` };
    });
  }).flat();
}

/** Writes the backup of that many days. Two hints and a power-up are bought on each. */
export async function writeHistory(
  file: string,
  sample: Sample,
  firstDay: string,
  days: number,
): Promise<void> {
  const dice = seeded('purchases');
  const byId = (a, b) => (a.id < b.id ? -1 : 1);
  const payments = Array.from({ length: 3 * days }, (_, n): Payment => {
    const purchase = {
      coins: [0, 10, 25][n % 3],
      date: Date.parse(firstDay) + (n * DAY - (n % 3) * DAY) / 3,
    };
    const what = {
      game: 'number-link',
      item: 'hint',
      board: JSON.stringify(['number-link', 'levels', n, null, null]),
    };
    return { format: 2, id: `${idFrom(dice)}/${idFrom(dice)}`, kind: 'purchase', ...purchase, ...what };
  });
  const tables = {
    runs: resultsOver(sample, firstDay, days).toSorted(byId),
    payments: payments.toSorted(byId),
  };
  const read = async function* (table) {
    yield tables[table] ?? [];
  };
  await pipeline(writeBackup(read), createWriteStream(file));
}
