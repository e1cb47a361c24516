import { mdiChevronLeft, mdiChevronRight, mdiShieldHalfFull } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../element/icon.ts';
import { type Day, weekdayOf } from '../../../progress/days.ts';
import { longDay, monthName, weekdayName } from '../../components/progress-parts.ts';
import { t } from '../../language.ts';
import { dailiesMessages as m } from '../../messages/dailies.ts';
import { dayAfterKey, firstOfMonth, weeksAround } from './month.ts';
import './calendar.css';

/** The week runs in the direction of reading. */
const MIRRORED: Record<string, string | undefined> = { ArrowLeft: 'ArrowRight', ArrowRight: 'ArrowLeft' };

export interface Calendar {
  today: Day;
  chosen: Day;
  /** How many of a day's dailies are done, out of `total`. */
  doneOn: (day: Day) => number;
  total: number;
  /** The missed days that the streak has outlasted. */
  forgiven: Day[];
  /** Resolves once the calendar shows the choice. */
  choose: (day: Day) => Promise<unknown>;
}

/** `Intl` has no form of two letters. */
export const shortWeekday = (day: Day): string => t(m.weekdayShort({ weekday: String(weekdayOf(day)) }));

function cell({ today, chosen, doneOn, total, forgiven, choose }: Calendar, day: Day): TemplateResult {
  const date = Number(day.slice(8));
  if (firstOfMonth(day) !== firstOfMonth(chosen)) return html`<td></td>`;
  if (day > today) return html`<td class="muted" aria-disabled="true">${date}</td>`;
  const done = doneOn(day);
  const isForgiven = forgiven.includes(day);
  return html`<td aria-selected=${day === chosen ? 'true' : 'false'}>
    <button
      tabindex=${day === chosen ? 0 : -1}
      aria-label=${t(isForgiven ? m.dayForgiven({ day: longDay(day) }) : m.dayLabel({ day: longDay(day), done, total }))}
      aria-current=${day === today ? 'date' : 'false'}
      ?data-done=${done > 0}
      @click=${() => choose(day)}
    >
      ${date}<progress max=${total} value=${done}></progress>${isForgiven ? icon(mdiShieldHalfFull) : nothing}
    </button>
  </td>`;
}

/** A month as a grid with one tab stop. The choice follows the arrow keys, Home, End, Page Up and Page Down. */
export function calendar(state: Calendar): TemplateResult {
  const { today, chosen, choose } = state;
  const weeks = weeksAround(chosen);
  const onKey = async (event: KeyboardEvent): Promise<void> => {
    const day = dayAfterKey((t.direction === 'rtl' && MIRRORED[event.key]) || event.key, chosen, today);
    if (!day || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const grid = event.currentTarget as HTMLElement;
    await choose(day);
    grid.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  };
  const monthButton = (label: string, path: string, key: string): TemplateResult => {
    const day = dayAfterKey(key, chosen, today)!;
    const stuck = firstOfMonth(day) === firstOfMonth(chosen);
    // A disabled button would drop the focus on reaching this month.
    return html`<button
      class="button round"
      aria-label=${label}
      aria-disabled=${stuck ? 'true' : 'false'}
      @click=${() => stuck || choose(day)}
    >
      ${icon(path)}
    </button>`;
  };
  return html`<div class="panel calendar">
    <div class="row">
      ${monthButton(t(m.previousMonth), mdiChevronLeft, 'PageUp')}
      <h3 id="month" aria-live="polite">${monthName(chosen)}</h3>
      ${monthButton(t(m.nextMonth), mdiChevronRight, 'PageDown')}
    </div>
    <table role="grid" aria-labelledby="month" @keydown=${onKey}>
      <tr>
        ${weeks[0].map((day) => html`<th scope="col" abbr=${weekdayName(day)}>${shortWeekday(day)}</th>`)}
      </tr>
      ${weeks.map(
        (week) =>
          html`<tr>
            ${week.map((day) => cell(state, day))}
          </tr>`,
      )}
    </table>
  </div>`;
}
