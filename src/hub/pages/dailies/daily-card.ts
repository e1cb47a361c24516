import { mdiCheckBold, mdiPlay, mdiRestart } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../../../core/format.ts';
import { common } from '../../../core/messages/common.ts';
import { icon } from '../../../element/icon.ts';
import { dailySetup, type Day } from '../../../progress/days.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { starsOf } from '../../../progress/stats/scoring.ts';
import type { DailyRecord } from '../../../progress/stats/types.ts';
import { cover, longDay, starRating } from '../../components/progress-parts.ts';
import { t } from '../../language.ts';
import { appMessages } from '../../messages/app.ts';
import { dailiesMessages as m } from '../../messages/dailies.ts';
import { gameHash } from '../../route.ts';
import { type ShareContent, shareDaily } from '../../sharing/share-button.ts';
import './daily-card.css';

const figureOf = ({ daily }: GameManifest, { best: { report }, done }: DailyRecord): string =>
  daily.timed && done ? formatTime(report.time) : t(m.points({ score: report.score }));

/** One game's daily: what it asks, or how it went. A `streak` goes into the text that is shared. */
export function dailyCard(
  manifest: GameManifest,
  day: Day,
  record: DailyRecord | undefined,
  streak?: number,
): TemplateResult {
  const setup = dailySetup(manifest, day);
  const params = { game: manifest.title, day: longDay(day) };
  const prepare = (): ShareContent => shareDaily(manifest, day, record!, streak);
  const action = record ? (record.done ? m.playAgain : appMessages.tryAgain) : common.play;
  return html`<li class="daily-card">
    <div class="picture">${cover(manifest.tag)} ${record?.done ? icon(mdiCheckBold) : nothing}</div>
    <div class="brief">
      <h3>${t(manifest.title)}</h3>
      <p class="muted">
        ${
          record
            ? html`${starRating(starsOf(record.best))} <span>${figureOf(manifest, record)}</span>`
            : t(manifest.daily.task)
        }
      </p>
    </div>
    ${record ? html`<hub-share .label=${m.buttonLabel({ action: m.share, ...params })} .prepare=${prepare}></hub-share>` : nothing}
    <a
      class="button round ${record?.done ? '' : 'filled'}"
      href=${gameHash(manifest.tag, setup)}
      title=${t(action)}
      aria-label=${t(m.buttonLabel({ action, ...params }))}
    >
      ${icon(record ? mdiRestart : mdiPlay)}
    </a>
  </li>`;
}
