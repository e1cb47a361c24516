import { mdiCheckBold, mdiFire, mdiShieldHalfFull } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../../../core/catalogue.ts';
import { formatTime } from '../../../../core/format.ts';
import type { Translate } from '../../../../core/translate.ts';
import type { Day } from '../../../../progress/days.ts';
import type { Comparison } from '../../../../progress/stats/daily-standing.ts';
import { lastWeek } from '../../../../progress/streaks.ts';
import { icon } from '../../../icon.ts';
import { inlineStyle } from '../../../inline-style.ts';
import { dailyMessages as m } from '../../../messages/daily.ts';
import type { DialogContext } from '../../context.ts';
import type { DailyResult } from './daily-result.ts';

const BARS = 7;
const MARKS = { done: icon(mdiCheckBold), forgiven: icon(mdiShieldHalfFull), open: nothing };

/** A day belongs to no time zone, so it is read and written in UTC. */
const dayName = (t: Translate, day: Day, options: Intl.DateTimeFormatOptions): string =>
  t.date(new Date(day), { ...options, timeZone: 'UTC' });

export function dailyHeading(t: Translate, { day, record }: DailyResult): TemplateResult {
  const name = dayName(t, day, { weekday: 'long', day: 'numeric', month: 'long' });
  return html`<p class="day">
    <span>${t(m.heading({ day: name }))}</span>
    ${record.tries > 1 ? html`<span class="tries">${t(m.tries({ count: record.tries }))}</span>` : nothing}
  </p>`;
}

/** A solved board is quickly solved again, so only a first try sets a fastest time. */
export function dailyBest(
  { runs, current }: DialogContext,
  { comparison, record }: DailyResult,
): Message | undefined {
  if (!comparison?.isBest || !current.run.report().stars) return undefined;
  const count = comparison.earlier.length + 1;
  if (!runs.game.daily.timed) return m.highest({ count });
  return record.tries === 1 ? m.fastest({ count }) : undefined;
}

function streakTile(t: Translate, { days, today, streak }: DailyResult): TemplateResult {
  const week = lastWeek(days!, today);
  const done = week.filter(({ state }) => state === 'done').length;
  const forgiven = week.find(({ state }) => state === 'forgiven');
  const label = forgiven
    ? m.weekForgiven({ done, weekday: dayName(t, forgiven.day, { weekday: 'long' }) })
    : m.week({ done });
  return html`<div class="tile">
    <div class="week" role="img" aria-label=${t(label)} title=${t(label)}>
      ${week.map(({ state }) => html`<i class=${state}>${MARKS[state]}</i>`)}
    </div>
    <b>${streak ? icon(mdiFire) : nothing}${t(streak ? m.streak({ days: streak }) : m.noStreak)}</b>
  </div>`;
}

/** The bars repeat what the text says, for the eye. An unsolved board has no time to compare. */
function historyTile({ t, runs, current }: DialogContext, { earlier, figure, average }: Comparison): unknown {
  const { timed } = runs.game.daily;
  if (average === undefined || (timed && current.run.outcome !== 'won')) return nothing;
  const figures = [...earlier, figure].slice(-BARS);
  const highest = Math.max(1, ...figures);
  return html`<div class="tile">
    <div class="bars">
      ${figures.map((each) => html`<i .style=${inlineStyle(`--share: ${each / highest}`)}></i>`)}
    </div>
    <b>${t(m.average({ figure: timed ? formatTime(average) : t.number(average) }))}</b>
  </div>`;
}

/** The streak and the player's own history, and whatever a page knows of other players. */
export function dailyStanding(context: DialogContext, daily: DailyResult): TemplateResult {
  const { days, comparison } = daily;
  return html`<div class="standing">
    ${days ? streakTile(context.t, daily) : nothing} ${comparison && historyTile(context, comparison)}
    <slot name="standing"></slot>
  </div>`;
}
