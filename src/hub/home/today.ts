import { mdiCheckBold, mdiChevronRight } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../element/icon.ts';
import { catalogue, type Listing } from '../catalogue.ts';
import type { Today } from '../progress.ts';
import { gameHash } from '../route.ts';

const CALENDAR = '#/dailies';

function daily({ tag, title, art }: Listing, today?: Today): TemplateResult {
  const { setup, done } = today?.dailies[tag] ?? {};
  return html`
    <li>
      <a
        href=${setup ? gameHash(tag, setup) : CALENDAR}
        title=${title}
        aria-label="${title} daily${done ? ', done' : ''}"
      >
        <img src=${art} alt="" /> ${done ? icon(mdiCheckBold) : nothing}
      </a>
    </li>
  `;
}

function tally({ dailies, streak }: Today): string {
  const done = Object.values(dailies).filter((each) => each.done).length;
  if (done > 0) return `${done} of ${catalogue.length} done`;
  return streak > 0 ? 'Finish one to keep your streak' : 'Finish one to start a streak';
}

export const todaysDailies = (today?: Today): TemplateResult => html`
  <section class="today panel">
    <div>
      <h2>Today’s dailies</h2>
      <p class="muted">${today && tally(today)}</p>
    </div>
    <ul>
      ${catalogue.map((listing) => daily(listing, today))}
    </ul>
    <a class="button" href=${CALENDAR}><span>Calendar</span> ${icon(mdiChevronRight)}</a>
  </section>
`;
