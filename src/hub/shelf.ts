import type { ReactiveControllerHost } from 'lit';
import { catalogue, type Listing } from './catalogue.ts';
import { readHint, writeHint } from './hints.ts';
import type { Progress, Today } from './progress.ts';
import { store } from './store.ts';
import { adoptTheme } from './theme.ts';

export interface ShelvedGame extends Listing {
  tagline?: string;
  progress?: Progress;
}

export const actionOf = (game: ShelvedGame): string => (game.progress?.resumable ? 'Resume' : 'Play');

/** The catalogue, filled in with taglines and progress as the careers and the database arrive. */
export class Shelf {
  readonly games: ShelvedGame[] = catalogue.map((listing) => ({ ...listing }));
  today?: Today;
  storageBlocked = false;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** The game played last, or else the first. */
  get featured(): ShelvedGame {
    const hinted = this.games.find((game) => game.tag === readHint('last-game'));
    const orderOf = (game: ShelvedGame): number => game.progress?.order ?? -1;
    return hinted ?? this.games.reduce((last, game) => (orderOf(game) > orderOf(last) ? game : last));
  }

  feature(tag: string): void {
    writeHint('last-game', tag);
  }

  /** Never rejects: a card whose saves cannot be read still opens its game. */
  async refresh(): Promise<void> {
    const reader = await import('./progress.ts').catch(() => {});
    if (!reader) return;
    if (store.summary) this.today = reader.readToday(store.summary);
    const filled = this.games.map(async (game) => {
      const career = reader.careerOf(game.tag);
      game.tagline = career.tagline;
      game.progress = await reader.readProgress(career);
    });
    const [theme] = await Promise.allSettled([adoptTheme(reader.readTheme), ...filled]);
    this.storageBlocked = theme.status === 'rejected';
    this.#host.requestUpdate();
  }
}
