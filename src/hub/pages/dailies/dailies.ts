import { mdiCheckBold, mdiFire, mdiPodium, mdiShieldHalfFull } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Message } from '../../../core/catalogue.ts';
import { CurrentDay } from '../../../element/controllers/current-day.ts';
import { icon } from '../../../element/icon.ts';
import { manifests } from '../../../games/index.ts';
import { addDays, type Day } from '../../../progress/days.ts';
import type { Summary } from '../../../progress/stats/types.ts';
import { type DayState, lastWeek, type Streak, streakOn } from '../../../progress/streaks.ts';
import { connection } from '../../cloud/connection.ts';
import { HubElement } from '../../components/hub-element.ts';
import { longDay, recall, remember, weekdayName } from '../../components/progress-parts.ts';
import { t } from '../../language.ts';
import { appMessages } from '../../messages/app.ts';
import { dailiesMessages as m } from '../../messages/dailies.ts';
import { DailyRecords } from '../../state/daily-records.ts';
import { store } from '../../state/store.ts';
import { calendar, shortWeekday } from './calendar.ts';
import { dailyCard } from './daily-card.ts';
import './dailies.css';

function encouragement({ days, bestStreak }: Summary, today: Day, streak: Streak): Message {
  if (days.includes(today)) return m.todayDone({ days: bestStreak });
  return (streak.length ? m.keepStreak : m.startStreak)({ games: manifests.length });
}

const MARKS = { done: icon(mdiCheckBold), forgiven: icon(mdiShieldHalfFull), open: nothing };

const pip = ({ day, state }: { day: Day; state: DayState }): TemplateResult => html`
  <li>
    <span role="img" aria-label=${t(m.dayState({ weekday: weekdayName(day), state }))} data-state=${state}>
      <i>${MARKS[state]}</i>${shortWeekday(day)}
    </span>
  </li>
`;

function banner(summary: Summary, today: Day, streak: Streak): TemplateResult {
  const week = lastWeek(summary.days, today);
  const forgiven = week.find(({ state }) => state === 'forgiven')?.day;
  return html`<section class="banner">
    <div class="lead-in">
      <span class="flame" ?data-lit=${streak.length > 0}>${icon(mdiFire)}</span>
      <div>
        <h2>${t(streak.length ? m.streak({ days: streak.length }) : m.noStreak)}</h2>
        <p class="muted">${t(encouragement(summary, today, streak))}</p>
      </div>
    </div>
    <div>
      <ol class="week" aria-label=${t(m.lastWeek)}>
        ${week.map(pip)}
      </ol>
      <p class="muted forgiveness">
        ${MARKS.forgiven}${t(forgiven ? m.forgiven({ weekday: weekdayName(forgiven) }) : m.forgives)}
      </p>
    </div>
  </section>`;
}

const ranksLink = html`<p class="heading">
  <a class="button" href="#/stats?scope=world">${icon(mdiPodium)} ${t(m.leaderboards)}</a>
</p>`;

export default class DailiesPage extends HubElement {
  readonly #today = new CurrentDay(this);
  readonly #todays = new DailyRecords(this);
  readonly #past = new DailyRecords(this);
  /** It goes into the history only on the way to a game: a held key would pass the browser’s limit on rewrites. */
  #chosen = recall('day');

  protected override render(): unknown {
    const { summary } = store;
    if (!summary) return undefined;
    const today = this.#today.day;

    const doneOn = (day: Day): number => summary.dailiesDone.get(day) ?? 0;
    const streak = streakOn(summary.days, today);
    // A flight west can put the chosen day in the future.
    const chosen = this.#chosen && this.#chosen <= today ? this.#chosen : addDays(today, -1);
    const [todays, past] = [this.#todays.on(today), this.#past.on(chosen)];
    return html`
      ${banner(summary, today, streak)}
      <h2 class="heading day-heading">
        ${longDay(today)}
        <small class="muted"
          >${t(appMessages.doneCount({ done: doneOn(today), total: manifests.length }))}</small
        >
      </h2>
      <ul class="columns full-rows daily-cards" aria-label=${t(m.todaysDailies)}>
        ${manifests.map((manifest) => dailyCard(manifest, today, todays?.get(manifest.tag), streak.length))}
      </ul>
      ${connection.server ? ranksLink : nothing}
      <h2 class="heading">${t(m.pastDays)}</h2>
      <div class="past">
        ${calendar({ today, chosen, total: manifests.length, doneOn, forgiven: streak.forgiven, choose: this.#choose })}
        <section class="panel" @click=${() => remember({ day: chosen })}>
          <h2 id="chosen-day">${longDay(chosen)}</h2>
          <ul aria-labelledby="chosen-day">
            ${keyed(
              chosen,
              manifests.map((manifest) => dailyCard(manifest, chosen, past?.get(manifest.tag))),
            )}
          </ul>
        </section>
      </div>
    `;
  }

  readonly #choose = (day: Day): Promise<unknown> => {
    this.#chosen = day;
    this.requestUpdate();
    return this.updateComplete;
  };
}
