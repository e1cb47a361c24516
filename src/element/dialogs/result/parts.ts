// What every result card shows of its run.
import { mdiStar } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { formatTime } from '../../../core/format.ts';
import { common } from '../../../core/messages/common.ts';
import type { Run } from '../../../core/run.ts';
import type { Translate } from '../../../core/translate.ts';
import { stat } from '../../hud.ts';
import { icon } from '../../icon.ts';
import { resultMessages as m } from '../../messages/dialogs.ts';
import type { Figure } from '../../presentation.ts';

export const starRow = (t: Translate, stars: number): TemplateResult =>
  html`<div class="stars" role="img" aria-label=${t(m.stars({ stars }))}>
    ${[1, 2, 3].map((star) => html`<span class=${star <= stars ? 'earned' : ''}>${icon(mdiStar)}</span>`)}
  </div>`;

export const points = (t: Translate, score: number): TemplateResult =>
  html`${t.number(score)}<span class="unseen"> ${t(m.pointsUnit({ score }))}</span>`;

/** Moves and time, and then the game's `own` figures, or else each of its metrics. */
export function figuresOf(run: Run, own?: Figure[]): Figure[] {
  const { game } = run;
  const { moves, time, metrics } = run.report();
  return [
    [game.movesLabel ?? common.moves, moves],
    [common.time, formatTime(time)],
    ...(own ?? Object.entries(game.metrics).map(([key, { label }]): Figure => [label, metrics[key]])),
  ];
}

export const figureList = (t: Translate, figures: Figure[]): TemplateResult =>
  html`<dl>${figures.map(([label, value]) => stat(t, { label, value }))}</dl>`;
