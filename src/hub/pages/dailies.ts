import { mdiCheckBold, mdiFire, mdiPodium } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { counted } from '../../core/counted.ts';
import { icon } from '../../element/icon.ts';
import { addDays, longestStreak, streakOn } from '../../progress/career/days.ts';
import type { Day } from '../../progress/career/types.ts';
import { connection } from '../cloud/connection.ts';
import { DailyRecords } from '../daily-records.ts';
import { HubPage } from '../page.ts';
import { store } from '../store.ts';
import { calendar } from './calendar.ts';
import { challenge } from './challenge.ts';
import { weekFrom } from './month.ts';
import { longDay, recall, remember, weekdayName } from './parts.ts';
import { Today } from './today.ts';
import './dailies.css';

function encouragement(days: Day[], today: Day, streak: number): string {
  if (days.includes(today)) return `Today is done. Best: ${counted(longestStreak(days), 'day')}.`;
  return `Earn a star in any of today’s seven to ${streak ? 'keep it going' : 'light the flame'}.`;
}

const pip = (day: Day, done: boolean): TemplateResult => html`
  <li>
    <span role="img" aria-label="${weekdayName(day)}, ${done ? 'done' : 'not done'}" ?data-done=${done}>
      <i>${done ? icon(mdiCheckBold) : nothing}</i>${weekdayName(day).slice(0, 2)}
    </span>
  </li>
`;

const banner = (days: Day[], today: Day, streak: number): TemplateResult => html`
  <section class="banner">
    <div class="lead-in">
      <span class="flame" ?data-lit=${streak > 0}>${icon(mdiFire)}</span>
      <div>
        <h2>${streak ? `${streak}-day streak` : 'Start a streak'}</h2>
        <p class="muted">${encouragement(days, today, streak)}</p>
      </div>
    </div>
    <ol class="week" aria-label="The last seven days">
      ${weekFrom(addDays(today, -6)).map((day) => pip(day, days.includes(day)))}
    </ol>
  </section>
`;

const ranksLink = html`<p class="heading">
  <a class="button" href="#/stats?scope=world">${icon(mdiPodium)} Today’s leaderboards</a>
</p>`;

export default class DailiesPage extends HubPage {
  readonly #today = new Today(this);
  readonly #todays = new DailyRecords(this);
  readonly #past = new DailyRecords(this);
  /** It goes into the history only on the way to a game: a held key would pass the browser’s limit on rewrites. */
  #chosen = recall('day');

  protected override render(): unknown {
    const { summary } = store;
    if (!summary) return undefined;
    const today = this.#today.day;
    const manifests = Object.values(summary.games).map(({ manifest }) => manifest);
    const doneOn = (day: Day): number => summary.dailiesDone.get(day) ?? 0;
    const streak = streakOn(summary.days, today);
    // A flight west can put the chosen day in the future.
    const chosen = this.#chosen && this.#chosen <= today ? this.#chosen : addDays(today, -1);
    const [todays, past] = [this.#todays.on(today), this.#past.on(chosen)];
    return html`
      ${banner(summary.days, today, streak)}
      <h2 class="heading day-heading">
        ${longDay(today)} <small class="muted">${doneOn(today)} of ${manifests.length} done</small>
      </h2>
      <ul class="columns challenges" aria-label="Today’s dailies">
        ${manifests.map((manifest) => challenge(manifest, today, todays?.get(manifest.tag), streak))}
      </ul>
      ${connection.server ? ranksLink : nothing}
      <h2 class="heading">Past days</h2>
      <div class="past">
        ${calendar({ today, chosen, total: manifests.length, doneOn, choose: this.#choose })}
        <section class="panel" @click=${() => remember({ day: chosen })}>
          <h2 id="chosen-day">${longDay(chosen)}</h2>
          <ul aria-labelledby="chosen-day">
            ${keyed(
              chosen,
              manifests.map((manifest) => challenge(manifest, chosen, past?.get(manifest.tag))),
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
