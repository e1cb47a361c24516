import { html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../../../../core/format.ts';
import { common } from '../../../../core/messages/common.ts';
import { dailyMessages as m } from '../../../messages/daily.ts';
import { card } from '../../card/card.ts';
import type { DialogContext } from '../../context.ts';
import { figureList, figuresOf, points, starRow } from '../parts.ts';
import { dailyButtons } from './buttons.ts';
import type { DailyResult } from './daily-result.ts';
import { dailyBest, dailyHeading, dailyStanding } from './standing.ts';

/** The result of a daily, in a game with no end screen of its own. */
export function dailyCard(context: DialogContext, daily: DailyResult): TemplateResult {
  const { t, runs, deferred } = context;
  const { run } = context.current;
  const { score, stars, time } = run.report();
  const { title, starRule, figures } = deferred.describeResult(run.state);
  const showsTime = runs.game.daily.timed && stars > 0;
  const listed = figuresOf(run, figures).filter(([label]) => !showsTime || label !== common.time);
  const best = dailyBest(context, daily);
  const note = stars === 0 && !daily.record.done ? m.needsStar : stars < 3 && starRule;
  return card(t, {
    kind: 'result daily',
    title,
    body: html`
      <div class="stack verdict">
        ${dailyHeading(t, daily)} ${starRow(t, stars)}
        <p class="score">${showsTime ? formatTime(time) : points(t, score)}</p>
        ${best ? html`<p class="record">${t(best)}</p>` : nothing} ${figureList(t, listed)}
        <p class=${stars > 0 ? 'rule' : ''}>${note ? t(note) : nothing}</p>
      </div>
      <div class="stack">
        ${dailyStanding(context, daily)}
        <slot name="result"></slot>
        ${dailyButtons(context, daily)}
      </div>
    `,
  });
}
