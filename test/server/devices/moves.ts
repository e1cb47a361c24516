import { plannerBot } from '../../games/number-nexus/strategies.ts';
import { hintFor } from '../runs.ts';
import type { Device } from './device.ts';

export type OpenGame = Awaited<ReturnType<Device['open']>>;

/** Makes up to `count` moves in Number Nexus or a logic game. */
export function move(game: OpenGame, count = Infinity): void {
  for (let left = count; left > 0 && !game.current.over; left--) {
    game.advance(20);
    game.apply((run) => run.play(run.game.rules.tick ? plannerBot(run.state as never) : hintFor(run).move));
  }
}

/** Plays that many moves, or to the end, and leaves. */
export async function play(device: Device, tag: string, setup = {}, count = Infinity): Promise<OpenGame> {
  const game = await device.open(tag, setup);
  move(game, count);
  await game.leave();
  return game;
}
