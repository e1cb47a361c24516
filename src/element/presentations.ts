import { GameError } from '../core/errors.ts';
import type { Game, Rules, Setup } from '../core/game.ts';
import { elementErrors } from './messages/element.ts';
import type { ExpansionLoaders, GameContext, Presentation } from './presentation.ts';

/** What a game's element supplies. */
export interface GameSource {
  game: Game;
  createPresentation: (context: GameContext) => Presentation;
  expansions: ExpansionLoaders;
}

/** A game's own presentation, and those of the expansions that have been chosen so far. */
export class Presentations {
  /** The game, with the rules of those expansions. */
  readonly game: Game;
  /** The one that shows the current run. */
  current: Presentation;
  readonly #rules: Record<string, Rules> = {};
  readonly #loaded = new Map<string | undefined, Presentation>();

  constructor(
    private readonly source: GameSource,
    private readonly context: GameContext,
  ) {
    this.game = { ...source.game, expansions: this.#rules };
    this.current = source.createPresentation(context);
    this.#loaded.set(undefined, this.current);
  }

  /** Needs `load` to have finished for this setup. */
  of(setup: Setup): Presentation {
    return this.#loaded.get(this.game.expansionOf?.(setup))!;
  }

  async load(setup: Setup): Promise<void> {
    const name = this.game.expansionOf?.(setup);
    if (!name || this.#loaded.has(name)) return;
    const { expansion } = await this.source.expansions[name]().catch(() => {
      throw new GameError('load-failed', elementErrors.partNotLoaded);
    });
    if (this.#loaded.has(name)) return;
    this.#rules[name] = expansion.rules;
    this.#loaded.set(name, expansion.createPresentation(this.context));
  }
}
