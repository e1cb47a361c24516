import type { Setup } from '../../../core/game.ts';
import { isWalledIn } from '../level/way-out.ts';
import type { State } from '../rules/state.ts';

const WALLED_IN =
  'No blast digs the cliff in front of you. Lob over it, or pause and copy the level in the editor, which lowers it.';
const HOW_TO_DUCK = 'You stand while you aim. When an enemy shows “!”, fire or call the shot off to duck.';
/** The campaign teaches ducking up to this level. */
const LAST_LESSON = 3;

/** What a player who is stuck, or has just been hit in a first battle, needs to be told. */
export function adviceFor({ level, player, score, tally }: State, setup: Setup): string | undefined {
  if (setup.puzzle) return !score && isWalledIn(level) ? WALLED_IN : undefined;
  const learning = (setup.level ?? Infinity) <= LAST_LESSON;
  return learning && tally.wounds && player.barrier ? HOW_TO_DUCK : undefined;
}

export const adviceOnDefeat = ({ player }: State): string =>
  player.barrier ? HOW_TO_DUCK : 'Sandbags wear out. Set off barrels and break supports to win sooner.';
