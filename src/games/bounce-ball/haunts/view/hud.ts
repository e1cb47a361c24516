import { mdiMapOutline } from '@mdi/js';
import { css, html } from 'lit';
import { common } from '../../../../core/messages/common.ts';
import type { Hud } from '../../../../element/presentation.ts';
import { playMessages as classic } from '../../messages/play.ts';
import { briefing, starChip, swapTool } from '../../view/hud.ts';
import { playMessages as m } from '../messages/play.ts';
import { placeOf } from '../rules/state.ts';
import { briefingOf, type HauntsContext, lessonOf } from './feedback.ts';

/** In a small box the tools share the field's corner, which has room for one. The menu also opens the map. */
export const hudStyles = css`
  @container (max-aspect-ratio: 1.3) and (height < 560px) {
    .hud .tool[data-spare] {
      display: none;
    }
  }
`;

const FEW_SHOTS = 3;
/** A level's lesson stays under the field for this many shots, since the briefing soon fades. */
const LESSON_SHOTS = 2;

function caption(context: HauntsContext): Hud['caption'] {
  const { state, settings, playing, t } = context;
  if (playing && !settings.taught) return classic.howToShoot;
  const lesson = playing && state.shots < LESSON_SHOTS && lessonOf(state);
  return (
    lesson ||
    html`<span class="tally"
      ><span class="unseen">${t(briefingOf(state)[0])}</span>${starChip(context)}</span
    >`
  );
}

export function hudOf(context: HauntsContext): Hud {
  const { state } = context;
  const { level, score, limit, shots } = state;
  const heading = m.heading({ place: m[placeOf(level)], level });
  return {
    stats: [
      { label: common.score, value: score },
      { label: m.shotsLeft, value: limit - shots, urgent: limit - shots <= FEW_SHOTS },
      { label: common.level, value: level },
    ],
    tools: [
      swapTool(context),
      { label: m.map, icon: mdiMapOutline, spare: true, use: () => context.chooseLevel() },
    ],
    caption: caption(context),
    overlay: context.playing && !shots ? briefing(context, heading, briefingOf(state)) : undefined,
  };
}
