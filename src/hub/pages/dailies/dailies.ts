import { mdiCheckBold, mdiFire, mdiPodium } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Message } from '../../../core/catalogue.ts';
import { icon } from '../../../element/icon.ts';
import { manifests } from '../../../games/index.ts';
import { addDays, type Day, longestStreak, streakOn } from '../../../progress/days.ts';
import { connection } from '../../cloud/connection.ts';
import { HubElement } from '../../components/hub-element.ts';
import { longDay, recall, remember, weekdayName } from '../../components/progress-parts.ts';
import { t } from '../../language.ts';
import { appMessages } from '../../messages/app.ts';
import { dailiesMessages as m } from '../../messages/dailies.ts';
import { CurrentDay } from '../../state/current-day.ts';
import { DailyRecords } from '../../state/daily-records.ts';
import { store } from '../../state/store.ts';
import { calendar, shortWeekday } from './calendar.ts';
import { dailyCard } from './daily-card.ts';
import { weekFrom } from './month.ts';
import './dailies.css';

function encouragement(days: Day[], today: Day, streak: number): Message {
  if (days.includes(today)) return m.todayDone({ days: longestStreak(days) });
  return (streak ? m.keepStreak : m.startStreak)({ games: manifests.length });
}

const pip = (day: Day, done: boolean): TemplateResult => html`
  <li>
    <span
      role="img"
      aria-label=${t((done ? m.dayDone : m.dayNotDone)({ weekday: weekdayName(day) }))}
      ?data-done=${done}
    >
      <i>${done ? icon(mdiCheckBold) : nothing}</i>${shortWeekday(day)}
    </span>
  </li>
`;

const banner = (days: Day[], today: Day, streak: number): TemplateResult => html`
  <section class="banner">
    <div class="lead-in">
      <span class="flame" ?data-lit=${streak > 0}>${icon(mdiFire)}</span>
      <div>
        <h2>${t(streak ? m.streak({ days: streak }) : m.noStreak)}</h2>
        <p class="muted">${t(encouragement(days, today, streak))}</p>
      </div>
    </div>
    <ol class="week" aria-label=${t(m.lastWeek)}>
      ${weekFrom(addDays(today, -6)).map((day) => pip(day, days.includes(day)))}
    </ol>
  </section>
`;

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
      ${banner(summary.days, today, streak)}
      <h2 class="heading day-heading">
        ${longDay(today)}
        <small class="muted"
          >${t(appMessages.doneCount({ done: doneOn(today), total: manifests.length }))}</small
        >
      </h2>
      <ul class="columns full-rows daily-cards" aria-label=${t(m.todaysDailies)}>
        ${manifests.map((manifest) => dailyCard(manifest, today, todays?.get(manifest.tag), streak))}
      </ul>
      ${connection.server ? ranksLink : nothing}
      <h2 class="heading">${t(m.pastDays)}</h2>
      <div class="past">
        ${calendar({ today, chosen, total: manifests.length, doneOn, choose: this.#choose })}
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
