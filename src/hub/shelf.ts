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

/** The catalogue, filled in with taglines and progress as the manifests and the database arrive. */
export class Shelf {
  readonly games: ShelvedGame[] = catalogue.map((listing) => ({ ...listing }));
  today?: Today;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** The game opened last on this device, or else the first that has been played, or else the first. */
  get featured(): ShelvedGame {
    const hinted = this.games.find((game) => game.tag === readHint('last-game'));
    return hinted ?? this.games.find((game) => game.progress?.played) ?? this.games[0];
  }

  feature(tag: string): void {
    writeHint('last-game', tag);
  }

  /** Never rejects: a card whose saves cannot be read still opens its game. */
  async refresh(): Promise<void> {
    const reader = await import('./progress.ts').catch(() => {});
    if (!reader) return;
    const today = store.summary && reader.readToday(store.summary).then((read) => (this.today = read));
    const filled = this.games.map(async (game) => {
      const manifest = reader.manifestOf(game.tag);
      game.tagline = manifest.tagline;
      game.progress = await reader.readProgress(manifest);
    });
    await Promise.allSettled([adoptTheme(reader.readTheme), today, ...filled]);
    this.#host.requestUpdate();
  }
}
