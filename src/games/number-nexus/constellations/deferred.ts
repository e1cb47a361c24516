import { mdiAnchor, mdiCubeOutline, mdiKeyboardOutline, mdiMeteor, mdiStarFourPoints } from '@mdi/js';
import type { DeferredParts } from '../../../element/presentation.ts';
import { covers } from '../covers.ts';
import { helpMessages } from '../messages/help.ts';
import { soundtrack } from './audio/sounds.ts';
import { chartHelpMessages as m } from './messages/help.ts';
import { LEVELS_PER_REGION } from './regions.ts';
import { GOALS, isWon, movesLeft, remaining, twoStarMoves } from './rules/goals.ts';
import { levelOf } from './rules/level.ts';
import type { ChartEvent, State } from './rules/state.ts';

export const deferred: DeferredParts<State, ChartEvent> = {
  soundtrack,
  covers,
  help: [
    { icon: mdiStarFourPoints, title: m.starsTitle, text: m.starsText },
    { icon: mdiCubeOutline, title: m.iceTitle, text: m.iceText },
    { icon: mdiAnchor, title: m.wildTitle, text: m.wildText },
    { icon: mdiMeteor, title: m.wellTitle, text: m.wellText },
    { icon: mdiKeyboardOutline, title: helpMessages.keysTitle, text: m.keysText, only: 'keys' },
  ],
  loadMap: () => import('./map.ts'),
  describeResult(state) {
    if (!isWon(state)) {
      const left = GOALS.reduce((sum, goal) => sum + remaining(state, goal), 0);
      return { title: movesLeft(state) > 0 ? m.blocked : m.outOfMoves, figures: [[m.goalsLeft, left]] };
    }
    const level = levelOf(state);
    return {
      title: state.level % LEVELS_PER_REGION === 0 ? m.constellationDone : m.won,
      starRule: m.starRule({ three: level.par, two: twoStarMoves(level) }),
    };
  },
};
