import { mdiCreation, mdiGestureSwipe, mdiKeyboardOutline, mdiRadar, mdiSnowflake } from '@mdi/js';
import type { DeferredParts } from '../../element/presentation.ts';
import { covers } from './covers.ts';
import { STAR_SCORES } from './rules/modes.ts';
import { soundtrack } from './audio/sounds.ts';
import { helpMessages as m } from './messages/help.ts';
import type { NexusEvent, State } from './rules/state.ts';

export const deferred: DeferredParts<State, NexusEvent> = {
  soundtrack,
  covers,
  help: [
    { icon: mdiGestureSwipe, title: m.linkTitle, text: m.linkText },
    { icon: mdiRadar, title: m.cascadeTitle, text: m.cascadeText },
    { icon: mdiCreation, title: m.comboTitle, text: m.comboText },
    { icon: mdiSnowflake, title: m.powerUpsTitle, text: m.powerUpsText },
    { icon: mdiKeyboardOutline, title: m.keysTitle, text: m.keysText, only: 'keys' },
  ],
  describeResult({ mode }) {
    const [one, two, three] = STAR_SCORES[mode];
    return { title: mode === 'timed' ? m.timeUp : m.movesUsed, starRule: m.starRule({ one, two, three }) };
  },
};
