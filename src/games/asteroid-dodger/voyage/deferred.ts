import { mdiDiamondStone, mdiFlagCheckered, mdiFlash } from '@mdi/js';
import type { Message } from '../../../core/catalogue.ts';
import type { DeferredParts } from '../../../element/presentation.ts';
import { covers } from '../covers.ts';
import { infoMessages } from '../messages/info.ts';
import { steeringHelp } from '../view/steering-help.ts';
import { soundtrackFor } from './audio/sounds.ts';
import { helpMessages as help, resultMessages as m } from './messages/dialogs.ts';
import { runProgress } from './rules/course.ts';
import { endsSector, TOUR_LEVEL } from './rules/route.ts';
import { targetOf } from './rules/scoring.ts';
import type { State, VoyageEvent } from './rules/state.ts';

function titleOf(state: State): Message {
  if (!state.arrived) return m.lost;
  return state.level === TOUR_LEVEL ? m.tourFlown : endsSector(state) ? m.sectorCleared : m.legFlown;
}

export const deferredFor = (current: () => State): DeferredParts<State, VoyageEvent> => ({
  soundtrack: soundtrackFor(current),
  padActions: ['steer'],
  covers,
  help: [
    ...steeringHelp,
    { icon: mdiFlagCheckered, title: help.arriveTitle, text: help.arriveText },
    { icon: mdiFlash, title: help.riskTitle, text: help.riskText },
    { icon: mdiDiamondStone, title: help.pickupsTitle, text: help.pickupsText },
  ],
  loadMap: () => import('./map/map.ts'),
  describeResult: (state) => ({
    title: titleOf(state),
    starRule: m.starRule({ target: targetOf(state) }),
    figures: [
      [infoMessages.nearMisses, state.grazes],
      state.arrived
        ? [m.damage, state.damage]
        : [m.flown, m.percent({ percent: Math.floor(99 * runProgress(state)) })],
    ],
  }),
});
