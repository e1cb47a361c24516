import type { Message } from '../../../../core/catalogue.ts';
import type { Battle } from '../../view/battle.ts';
import { adviceFor } from '../../view/advice.ts';
import { levelName } from '../../view/level-name.ts';
import type { FrontierContext } from '../controls/context.ts';
import { LEVEL_NAMES } from '../messages/names.ts';
import { LESSONS } from '../messages/play.ts';
import { foesLeft } from '../rules/state.ts';

/** The level that brings in each piece. */
export const FIRST_LEVELS = {
  cluster: 1,
  restock: 2,
  steel: 3,
  drill: 4,
  fire: 7,
  rubber: 9,
  juggernaut: 12,
  fan: 13,
  generator: 16,
  balloon: 19,
  airship: 24,
} satisfies Record<keyof typeof LESSONS, number>;

/** A lesson stays up for this many shots. */
const LESSON_SHOTS = 2;
const NAMES = Object.values(LEVEL_NAMES);
const LESSON_OF_LEVEL = new Map<number | undefined, Message>(
  Object.entries(FIRST_LEVELS).map(([piece, level]) => [level, LESSONS[piece as keyof typeof LESSONS]]),
);

export const lessonOf = ({ state, setup }: FrontierContext): Message | undefined =>
  state.tally.shots < LESSON_SHOTS ? LESSON_OF_LEVEL.get(setup.level) : undefined;

export const battleOf = ({ state, setup }: FrontierContext): Battle => ({
  name: NAMES[(setup.level ?? 0) - 1] ?? levelName(state.level, setup),
  enemies: foesLeft(state),
  advice: adviceFor(state, setup),
});
