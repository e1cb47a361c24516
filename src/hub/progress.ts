import * as v from 'valibot';
import type { GameDefinition } from '../core/game.ts';
import { commonSettings, valueSchema } from '../core/settings.ts';
import { setupAfter } from '../core/setup.ts';
import { formatCount } from '../element/format.ts';
import { Saves } from '../storage/saves.ts';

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

const saves = new Saves();

export async function readProgress(game: GameDefinition): Promise<Progress | undefined> {
  const run = await saves.latest(game);
  if (!run) return undefined;
  const { level, mode } = setupAfter(run.origin.setup, run.report.outcome);
  const best = Math.max(await saves.best(game.tag, run.origin.setup), run.report.score);
  const standing = level ? `Level ${level}` : `Best ${formatCount(best)}`;
  return { resumable: run.open, mode: game.modes[mode].label, standing, order: run.order };
}

/** Every game shares the theme, so any tag finds it. */
export async function readTheme(tag: string): Promise<string> {
  const { theme } = await saves.readSettings(tag);
  return v.is(valueSchema(commonSettings.theme), theme) ? String(theme) : commonSettings.theme.default;
}
