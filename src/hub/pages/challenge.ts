import { mdiCheckBold, mdiPlay, mdiRestart } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../../core/counted.ts';
import { icon } from '../../element/icon.ts';
import { dailySetup } from '../../progress/career/days.ts';
import { starsOf } from '../../progress/career/contests.ts';
import { dailyText } from '../../progress/career/share.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import type { DailyRecord, Day } from '../../progress/career/types.ts';
import { gameHash } from '../route.ts';
import { addressOf } from '../stage/scene.ts';
import '../stage/share-button.ts';
import './challenge.css';
import { cover, longDay, starRating } from './parts.ts';

/** One game's daily: what it asks, or how it went. A `streak` goes into the text that is shared. */
export function challenge(
  manifest: GameManifest,
  day: Day,
  record: DailyRecord | undefined,
  streak?: number,
): TemplateResult {
  const setup = dailySetup(manifest, day);
  const name = `${manifest.title}, ${longDay(day)}`;
  const parcel = (): { text: string } => ({
    text: `${dailyText(manifest, day, record!, streak)}\n${addressOf(manifest.tag, setup)}`,
  });
  const action = record ? (record.done ? 'Play again' : 'Try again') : 'Play';
  return html`<li class="challenge">
    <div class="picture">${cover(manifest.tag)} ${record?.done ? icon(mdiCheckBold) : nothing}</div>
    <div class="brief">
      <h3>${manifest.title}</h3>
      <p class="muted">
        ${
          record
            ? html`${starRating(starsOf(record.best))}
                <span>${counted(record.best.report.score, 'point')}</span>`
            : manifest.daily.task
        }
      </p>
    </div>
    ${record ? html`<hub-share .label=${`Share ${name}`} .prepare=${parcel}></hub-share>` : nothing}
    <a
      class="button round ${record?.done ? '' : 'filled'}"
      href=${gameHash(manifest.tag, setup)}
      title=${action}
      aria-label="${action} ${name}"
    >
      ${icon(record ? mdiRestart : mdiPlay)}
    </a>
  </li>`;
}
