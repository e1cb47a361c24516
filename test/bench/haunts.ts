// How hard bots find Bounce Ball's Haunts, and how much each piece matters: `npx tsx test/bench/haunts.ts`.

import {
  begin,
  casualBot,
  LEVELS,
  planningBot,
  stretchesOf,
  survey,
} from '../games/bounce-ball/haunts/strategies.ts';
import { randomBot } from '../games/bounce-ball/strategies.ts';

const TRIES = 10;

const summary = ({ wins, shots, stars }) =>
  `${Math.round(100 * wins)}% won, ${shots.toFixed(1)} shots, ${stars.toFixed(1)} stars`;

const surveyed = (levels, bots, tries) =>
  Object.fromEntries(Object.entries(bots).map(([name, bot]) => [name, summary(survey(bot, levels, tries))]));

console.table(
  Object.fromEntries(
    stretchesOf(10).map((levels) => [
      `${levels[0]} to ${levels.at(-1)}`,
      surveyed(levels, { planning: planningBot, casual: casualBot, random: randomBot }, TRIES),
    ]),
  ),
);

/** The changes that hide each piece from a bot. */
const WITHOUT = {
  bumpers: () => ({ bumpers: [] }),
  bombs: ({ balls }) => ({
    balls: balls.map((ball) => (ball.holds === 'bomb' ? { ...ball, holds: undefined } : ball)),
  }),
  portals: () => ({ portals: [] }),
  ghosts: () => ({ loadedGhost: false, nextGhost: false }),
  whirlpools: () => ({ whirlpools: [] }),
};

console.table(
  Object.fromEntries(
    Object.entries(WITHOUT).map(([piece, hide]) => {
      const without = (state) => ({ ...state, ...hide(state) });
      const has = ({ state }) => JSON.stringify(without(state)) !== JSON.stringify(state);
      const levels = LEVELS.filter((level) => has(begin(level)));
      const blind = (state, dice) => planningBot(without(state), dice);
      return [
        piece,
        { levels: levels.length, ...surveyed(levels, { 'sees it': planningBot, 'blind to it': blind }, 3) },
      ];
    }),
  ),
);
