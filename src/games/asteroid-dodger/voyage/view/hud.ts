import { css, type CSSResult, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Message } from '../../../../core/catalogue.ts';
import { common } from '../../../../core/messages/common.ts';
import type { GameContext, Hud } from '../../../../element/presentation.ts';
import { FIELD, type Input } from '../../rules/state.ts';
import { steeringLesson } from '../../view/hud.ts';
import { placeMessages } from '../messages/places.ts';
import { lessonMessages, playMessages as m } from '../messages/play.ts';
import { LEGS, stageOf } from '../rules/legs.ts';
import { LEGS_A_SECTOR, sectorOf, TOUR_LEVEL } from '../rules/route.ts';
import { targetOf } from '../rules/scoring.ts';
import type { State, VoyageEvent } from '../rules/state.ts';
import { SECTOR_NAMES, SET_PIECE_NAMES } from './place-names.ts';

export type VoyageContext = GameContext<State, Input, VoyageEvent>;

/** The heading that this wave opens with, if any, and the line under it. */
export function headingOf(state: State): [Message, Message] | undefined {
  const { leg, wave, level } = state;
  const sector = sectorOf(state);
  if (wave > 0) {
    const opens = stageOf(state)?.setPiece && !LEGS[leg][wave - 1].setPiece;
    return opens ? [SET_PIECE_NAMES[sector], m.survive] : undefined;
  }
  const place = m.leg({ leg: (leg % LEGS_A_SECTOR) + 1, legs: LEGS_A_SECTOR });
  return [SECTOR_NAMES[sector], level === TOUR_LEVEL ? placeMessages.grandTour : place];
}

export function lessonOf(state: State): Message | undefined {
  const lesson = stageOf(state)?.lesson;
  return lesson && state.level !== TOUR_LEVEL ? lessonMessages[lesson] : undefined;
}

/** Each wave gets new elements, so that their animations begin again. A countdown has the heading's place. */
function notices({ state, t }: VoyageContext, counting: boolean): TemplateResult {
  const heading = counting ? undefined : headingOf(state);
  const lesson = lessonOf(state);
  return html`<div class="voyage-notices">
    ${keyed(
      `${state.leg} ${state.wave}`,
      html`${heading && html`<p class="voyage-heading"><b>${t(heading[0])}</b>${t(heading[1])}</p>`}
      ${lesson && html`<p class="voyage-lesson">${t(lesson)}</p>`}`,
    )}
  </div>`;
}

export const hudOf = (context: VoyageContext, best: number, teaching: boolean, counting: boolean): Hud => ({
  stats: [
    { label: m.target, value: targetOf(context.state) },
    { label: common.best, value: best },
  ],
  overlay: context.playing
    ? html`${notices(context, counting)}${teaching ? steeringLesson(context) : ''}`
    : undefined,
});

/** `--world` is the height of the picture, which is centred in the field. */
export const hudStyles: CSSResult = css`
  .voyage-notices {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  .voyage-heading,
  .voyage-lesson {
    --world: min(100cqh, ${(100 * FIELD.height) / FIELD.width}cqw);
    position: absolute;
    inset-inline: 0;
    width: fit-content;
    max-width: 92%;
    margin: 0 auto;
    font-size: clamp(13px, var(--world) / 42, 22px);
    line-height: 1.25;
    text-align: center;
  }
  .voyage-heading {
    top: calc(50% - var(--world) * 0.16);
    text-shadow:
      0 2px 0 #0a0920,
      0 0 12px #0a0920;
    animation: voyage-heading 2.6s forwards;
  }
  .voyage-heading b {
    display: block;
    color: #ffc23c;
    font-size: 1.9em;
  }
  .voyage-lesson {
    top: calc(50% - var(--world) * 0.37);
    padding: 0.3em 0.8em;
    border: 1px solid #6eeaf780;
    border-radius: 0.5em;
    background: #0a0920b3;
    animation: voyage-lesson 0.3s;
  }
  @keyframes voyage-heading {
    from,
    to {
      opacity: 0;
    }
    12%,
    80% {
      opacity: 1;
    }
  }
  @keyframes voyage-lesson {
    from {
      opacity: 0;
    }
  }
`;
