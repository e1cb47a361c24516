import type { Message } from '../../../core/catalogue.ts';
import type { Setup } from '../../../core/game.ts';
import { isWalledIn } from '../level/walled-in.ts';
import { adviceMessages as m } from '../messages/play.ts';
import type { State } from '../rules/state.ts';

/** The campaign teaches ducking up to this level. */
const LAST_TUTORIAL_LEVEL = 3;

/** What a player who is stuck, or has just been hit in a first battle, needs to be told. */
export function adviceFor({ level, player, score, tally }: State, setup: Setup): Message | undefined {
  if (setup.puzzle) return !score && isWalledIn(level) ? m.walledIn : undefined;
  const learning = (setup.level ?? Infinity) <= LAST_TUTORIAL_LEVEL;
  return learning && tally.wounds && player.barrier ? m.howToDuck : undefined;
}

export const adviceOnDefeat = ({ player }: State): Message => (player.barrier ? m.howToDuck : m.winSooner);
