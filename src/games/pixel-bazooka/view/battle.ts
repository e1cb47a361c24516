import type { Message } from '../../../core/catalogue.ts';
import type { BazookaContext } from '../controls/aim-state.ts';
import { enemiesLeft } from '../rules/state.ts';
import { adviceFor } from './advice.ts';
import { levelName } from './level-name.ts';

/** What the HUD and screen readers say of a battle. */
export interface Battle {
  name: Message;
  /** Those that are left. */
  enemies: number;
  advice: Message | undefined;
}

export const battleOf = ({ state, setup }: BazookaContext): Battle => ({
  name: levelName(state.level, setup),
  enemies: enemiesLeft(state),
  advice: adviceFor(state, setup),
});
