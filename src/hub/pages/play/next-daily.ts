import { mdiChevronRight } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { icon } from '../../../element/icon.ts';
import { manifests } from '../../../games/index.ts';
import { dailySetup, type Day } from '../../../progress/days.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import type { DailyRecord } from '../../../progress/stats/types.ts';
import { cardArtUrl } from '../../games.ts';
import { t } from '../../language.ts';
import { playMessages as m } from '../../messages/play.ts';
import { gameHash } from '../../route.ts';
import './daily.css';

interface Today {
  day: Day;
  /** By tag. */
  records: ReadonlyMap<string, DailyRecord>;
}

/** Leads from the result of `played`'s daily to the next of today's that is not done, or else to the calendar. */
export function nextDaily(current: GameManifest, played: Day, { day, records }: Today): TemplateResult {
  const after = manifests.indexOf(current) + 1;
  const others = [...manifests.slice(after), ...manifests.slice(0, after - 1)];
  const next = (played === day ? others : [current, ...others]).find(({ tag }) => !records.get(tag)?.done);
  const label = t(next ? m.nextDaily({ game: next.title }) : m.allDailies);
  return html`<a
    slot="next"
    class="button next-daily"
    href=${next ? gameHash(next.tag, dailySetup(next, day)) : '#/dailies'}
    aria-label=${label}
  >
    ${next && html`<img src=${cardArtUrl(next.tag)} alt="" />`}
    <span class="long">${label}</span><span class="short">${t(next ? m.next : m.dailies)}</span>
    ${icon(mdiChevronRight)}
  </a>`;
}
