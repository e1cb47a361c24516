import type { ReactiveControllerHost } from 'lit';
import { CurrentDay } from '../../element/controllers/current-day.ts';
import { findManifest, manifests } from '../../games/index.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { adoptTheme } from '../theme.ts';
import { readLocal } from './local-values.ts';
import type { GameProgress, TodayProgress } from './progress.ts';
import { store } from './store.ts';

/** The player's progress for the home screen, which fills in once the database has been read. */
export class HomeProgress {
  /** By tag. */
  readonly games = new Map<string, GameProgress>();
  today?: TodayProgress;
  readonly #date: CurrentDay;

  /** `newDay` is called at midnight, when what has been read is out of date. */
  constructor(
    private readonly host: ReactiveControllerHost,
    newDay: () => void,
  ) {
    this.#date = new CurrentDay(host, newDay);
  }

  /** The game opened last on this device, or else the first that has been played, or else the first. */
  get featured(): GameManifest {
    const last = findManifest(readLocal('last-game'));
    return last ?? manifests.find(({ tag }) => this.games.get(tag)?.played) ?? manifests[0];
  }

  /** Never rejects: a card whose saves cannot be read still opens its game. */
  async refresh(): Promise<void> {
    const reader = await import('./progress.ts').catch(() => {});
    if (!reader) return;
    const { summary } = store;
    const readGames = async (): Promise<unknown> => {
      const today = (this.today = summary && (await reader.readToday(summary, this.#date.day)));
      return Promise.allSettled(
        manifests.map(async (game) =>
          this.games.set(game.tag, await reader.readProgress(game, today, summary)),
        ),
      );
    };
    await Promise.allSettled([adoptTheme(reader.readTheme), readGames()]);
    this.host.requestUpdate();
  }
}
