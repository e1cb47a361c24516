// All that the home screen needs of the database and the careers. It loads after the first paint.
import * as v from 'valibot';
import { commonSettings, valueSchema } from '../core/settings.ts';
import { type Setup, setupAfter } from '../core/setup.ts';
import { formatCount } from '../element/format.ts';
import { dailySetup, localDay, streakOn } from '../progress/career/days.ts';
import { summarise } from '../progress/career/summary.ts';
import type { Career, Summary } from '../progress/career/types.ts';
import { type Books, SHARED_SCOPE } from '../progress/records.ts';
import { Ledger } from '../storage/ledger.ts';
import { Saves } from '../storage/saves.ts';
import { keepStorage } from './backup/persistence.ts';
import { catalogue } from './catalogue.ts';

/** Where a player stands in one game. */
export interface Progress {
  resumable: boolean;
  /** The label of the mode played last. */
  mode: string;
  /** The level or the best score, in words. */
  standing: string;
  /** Higher for the game that was played more recently. */
  order: number;
}

export interface Today {
  streak: number;
  /** By tag. */
  dailies: Record<string, { setup: Setup; done: boolean }>;
}

const UNPLAYED: Progress = { resumable: false, mode: 'Not played yet', standing: 'New', order: -1 };

const modules = import.meta.glob<Career>('../games/*/career.ts', { eager: true, import: 'career' });
const saves = new Saves();

export const careerOf = (tag: string): Career => modules[`../games/${tag}/career.ts`];
export const careers: Career[] = catalogue.map(({ tag }) => careerOf(tag));

export function watchSummary(listener: (summary: Summary, books: Books) => void): void {
  let arriving = true;
  new Ledger().watch((books) => {
    // Some browsers put the question to the player, so it waits for a return with something to lose.
    if (arriving && books.results.length > 0) void keepStorage();
    arriving = false;
    listener(summarise(careers, books), books);
  });
}

export function readToday(summary: Summary): Today {
  const day = localDay(new Date());
  const dailies = careers.map((career) => {
    const done = summary.games[career.tag].dailies.get(day)?.done ?? false;
    return [career.tag, { setup: dailySetup(career, day), done }];
  });
  return { streak: streakOn(summary.days, day), dailies: Object.fromEntries(dailies) };
}

export async function readProgress(game: Career): Promise<Progress> {
  const run = await saves.latest(game);
  if (!run) return UNPLAYED;
  const { level, mode } = setupAfter(run.origin.setup, run.report.outcome);
  const best = await saves.best(game.tag, run.origin.setup);
  const standing = level ? `Level ${level}` : `Best ${formatCount(best)}`;
  return { resumable: run.open, mode: game.modes[mode].label, standing, order: run.order };
}

export async function readTheme(): Promise<string> {
  const { theme } = await saves.readSettings(SHARED_SCOPE);
  return v.is(valueSchema(commonSettings.theme), theme) ? String(theme) : commonSettings.theme.default;
}

export const writeTheme = (theme: string): Promise<void> =>
  saves.writeSettings({ tag: SHARED_SCOPE, settings: commonSettings }, { theme });
