import type { ReactiveControllerHost } from 'lit';
import { catalogue, type Listing } from './catalogue.ts';
import { readHint, writeHint } from './hints.ts';
import type { Progress } from './progress.ts';
import { chooseTheme } from './theme.ts';

export interface ShelvedGame extends Listing {
  tagline?: string;
  progress?: Progress;
}

export const actionOf = (game: ShelvedGame): string => (game.progress?.resumable ? 'Resume' : 'Play');

/** The catalogue, filled in with taglines and progress as game code and the database arrive. */
export class Shelf {
  readonly games: ShelvedGame[] = catalogue.map((listing) => ({ ...listing }));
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

  /** Never rejects: a card whose code or saves cannot be read still opens its game. */
  async refresh(): Promise<void> {
    await Promise.allSettled([this.#readTheme(), ...this.games.map((game) => this.#fill(game))]);
  }

  async #readTheme(): Promise<void> {
    const { readTheme } = await import('./progress.ts');
    try {
      chooseTheme(await readTheme(this.featured.tag));
      this.storageBlocked = false;
    } catch {
      this.storageBlocked = true;
    }
    this.#host.requestUpdate();
  }

  async #fill(game: ShelvedGame): Promise<void> {
    const definition = await game.loadDefinition();
    game.tagline = definition.tagline;
    this.#host.requestUpdate();
    const { readProgress } = await import('./progress.ts');
    game.progress = await readProgress(definition);
    this.#host.requestUpdate();
  }
}
