// Seeded random play of one game in the app.
import { inspect } from 'node:util';
import { below, weighted } from '../../src/core/random.ts';
import { whenReady } from '../support/game.ts';
import { ACTIONS } from './actions.ts';
import { makeLegalMove } from './legal-move.ts';
import type { GamePage } from './page.ts';
import { slip, SLIP_NAMES } from './slips.ts';

const ACTION_TIMEOUT = 60_000;
const NAMES = Object.keys(ACTIONS);
const FREQUENCIES = NAMES.map((name) => ACTIONS[name][0]);

const withTimeout = <T>(job: Promise<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(reject, ACTION_TIMEOUT, new Error('Stuck: the page gives no answer.'));
    void job.then(resolve, reject).finally(() => clearTimeout(timer));
  });

export class RandomPlayer {
  moves = 0;
  reloads = 0;
  /** The name of each action so far. */
  readonly history: string[] = [];

  constructor(private readonly gamePage: GamePage) {
    const { page, tag, errors } = gamePage;
    page.on('framenavigated', (frame) => {
      if (!frame.url().includes(`#/${tag}`)) errors.push(`The page left the game for ${frame.url()}`);
    });
  }

  /** Some random actions, a slip of the thumb, perhaps a reload, and then a legal move to prove that the game is not stuck. */
  async playRound({ mayReload }: { mayReload: boolean }): Promise<void> {
    const { gamePage } = this;
    const { random, page, game } = gamePage;
    for (let count = 3 + below(random, 8); count > 0; count--) {
      const name = NAMES[weighted(random, FREQUENCIES)];
      await this.perform(name, () => ACTIONS[name][1](gamePage));
    }
    const slipName = SLIP_NAMES[this.moves % SLIP_NAMES.length];
    await this.perform(slipName, () => slip(gamePage, slipName));
    if (mayReload && (this.reloads === 0 || below(random, 4) === 0)) {
      await this.perform('reload', () => page.reload().then(() => whenReady(game)));
      this.reloads++;
    }
    await this.perform('legal move', () => makeLegalMove(gamePage, below(random, 6) === 0));
    this.moves++;
  }

  /** Throws if the action fails or hangs, or the page has had an error, and names the actions that led there. */
  async perform<T>(name: string, action: () => Promise<T>): Promise<T> {
    const { errors } = this.gamePage;
    this.history.push(name);
    const result = await withTimeout(action()).catch((error) => void errors.push(inspect(error)));
    if (errors.length > 0)
      throw new Error(`${errors.join('\n')} (after ${this.history.slice(-15).join(', ')})`);
    return result as T;
  }
}
