import {
  mdiBomb,
  mdiChevronDoubleUp,
  mdiFire,
  mdiGhost,
  mdiOrbitVariant,
  mdiWeatherHurricane,
} from '@mdi/js';
import type { Message } from '../../../core/catalogue.ts';
import type { DeferredParts } from '../../../element/presentation.ts';
import { deferred as classic } from '../deferred.ts';
import { helpMessages as classicHelp } from '../messages/help.ts';
import { soundtrackFor } from './audio/sounds.ts';
import { helpMessages as m } from './messages/help.ts';
import { playMessages } from './messages/play.ts';
import { type HauntsEvent, placeOf, type State } from './rules/state.ts';
import type { HauntsContext } from './view/feedback.ts';

const classicSteps = (...titles: Message[]): DeferredParts['help'] =>
  classic.help.filter(({ title }) => titles.includes(title));

/** Undefined where the classic title fits: for a number made, or a ball across the line. */
function titleOf({ phase, goal, boss, shots, limit }: State): Message | undefined {
  if (phase === 'lost') return shots >= limit ? m.outOfShots : undefined;
  if (boss) return m.bossBeaten({ boss: playMessages[boss.kind] });
  return goal === 'clear' ? m.freed : undefined;
}

export const deferredFor = (context: HauntsContext): DeferredParts<State, HauntsEvent> => ({
  ...classic,
  soundtrack: soundtrackFor(() => placeOf(context.state.level)),
  help: [
    ...classicSteps(classicHelp.shootTitle, classicHelp.mergeTitle),
    { icon: mdiFire, title: m.wispTitle, text: m.wispText },
    { icon: mdiChevronDoubleUp, title: m.bumperTitle, text: m.bumperText },
    { icon: mdiBomb, title: m.bombTitle, text: m.bombText },
    { icon: mdiOrbitVariant, title: m.portalTitle, text: m.portalText },
    { icon: mdiGhost, title: m.ghostTitle, text: m.ghostText },
    { icon: mdiWeatherHurricane, title: m.whirlpoolTitle, text: m.whirlpoolText },
    ...classicSteps(classicHelp.keysTitle),
  ],
  loadMap: () => import('./map/map.ts'),
  describeResult(state) {
    const result = classic.describeResult(state);
    return { ...result, title: titleOf(state) ?? result.title };
  },
});
