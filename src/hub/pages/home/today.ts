import { mdiCheckBold, mdiChevronRight } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { icon } from '../../../element/icon.ts';
import { inlineStyle } from '../../../element/inline-style.ts';
import { manifests } from '../../../games/index.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { cardArtUrl } from '../../games.ts';
import { t } from '../../language.ts';
import { appMessages } from '../../messages/app.ts';
import { homeMessages as m } from '../../messages/home.ts';
import { gameHash } from '../../route.ts';
import type { TodayProgress } from '../../state/progress.ts';

const CALENDAR = '#/dailies';

function daily({ tag, title }: GameManifest, today?: TodayProgress): TemplateResult {
  const { setup, done } = today?.dailies[tag] ?? {};
  return html`
    <li>
      <a
        href=${setup ? gameHash(tag, setup) : CALENDAR}
        title=${t(title)}
        aria-label=${t((done ? m.dailyDone : m.daily)({ game: title }))}
      >
        <img src=${cardArtUrl(tag)} alt="" /> ${done ? icon(mdiCheckBold) : nothing}
      </a>
    </li>
  `;
}

function statusOf({ dailies, streak }: TodayProgress): Message {
  const done = Object.values(dailies).filter((each) => each.done).length;
  if (done > 0) return appMessages.doneCount({ done, total: manifests.length });
  return streak > 0 ? m.keepStreak : m.startStreak;
}

export const todaysDailies = (today?: TodayProgress): TemplateResult => html`
  <section class="today panel">
    <div>
      <h2>${t(m.todaysDailies)}</h2>
      <p class="muted">${today && t(statusOf(today))}</p>
    </div>
    <ul .style=${inlineStyle(`--half-row: ${Math.ceil(manifests.length / 2)}`)}>
      ${manifests.map((game) => daily(game, today))}
    </ul>
    <a class="button" href=${CALENDAR}><span>${t(m.calendar)}</span> ${icon(mdiChevronRight)}</a>
  </section>
`;
