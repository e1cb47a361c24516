import { mdiFan, mdiKeyboardOutline } from '@mdi/js';
import type { DeferredParts } from '../../../element/presentation.ts';
import { deferred as classic } from '../deferred.ts';
import { soundtrackFor } from './audio/sounds.ts';
import type { FrontierContext } from './controls/context.ts';
import { helpMessages as help, resultMessages } from './messages/play.ts';
import type { FrontierEvent, FrontierState } from './rules/state.ts';
import { MISSILE_ICONS } from './view/icons.ts';

export const deferredFor = (context: FrontierContext): DeferredParts<FrontierState, FrontierEvent> => ({
  ...classic,
  soundtrack: soundtrackFor(() => context.state.level.bosses.length > 0),
  describeResult(state) {
    const result = classic.describeResult(state);
    return state.player.hearts > 0 && state.bosses.length > 0
      ? { ...result, title: resultMessages.bossDown }
      : result;
  },
  loadMap: () => import('./map.ts'),
  help: [
    ...classic.help.toSpliced(
      3,
      0,
      { icon: MISSILE_ICONS.cluster, title: help.missilesTitle, text: help.missiles },
      { icon: mdiFan, title: help.piecesTitle, text: help.pieces },
    ),
    { icon: mdiKeyboardOutline, title: help.keysTitle, text: help.keys, only: 'keys' },
  ],
});
