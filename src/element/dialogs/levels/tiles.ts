import { mdiChevronLeft, mdiChevronRight, mdiFlagVariant, mdiLock, mdiStar } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { isSkipLevel, lastLevelOf } from '../../../core/setup.ts';
import { icon } from '../../icon.ts';
import { card } from '../card/card.ts';
import type { DialogContext, RenderDialog } from '../context.ts';
import { freePlayAndOwnBoard, packsOption } from '../menu/modes.ts';
import { lastLevelShown } from './access.ts';
import { LevelProgress } from './progress.ts';
import type { Translate } from '../../../core/translate.ts';
import { levelMessages as m } from '../../messages/dialogs.ts';

const PER_PAGE = 20;

const pageOf = (level: number): number => Math.floor((level - 1) / PER_PAGE);

/** The level picker, as pages of tiles. */
export function openTiles(context: DialogContext, mode: string): RenderDialog {
  const { host, close } = context;
  const progress = new LevelProgress(context, mode);
  const { info, currentLevel, stars } = progress;
  let page = pageOf(currentLevel ?? 1);

  const readStars = (): Promise<void> => progress.readStars(page * PER_PAGE + 1, (page + 1) * PER_PAGE);
  const read = async (): Promise<void> => {
    await progress.readReached();
    if (!currentLevel) page = pageOf(progress.reached);
    await readStars();
  };
  void read();

  const tile = (t: Translate, level: number): TemplateResult => {
    const { reached } = progress;
    const earned = stars.get(level) ?? 0;
    const skips = level > reached && isSkipLevel(info, level);
    const locked = level > reached && !skips;
    const label = locked ? m.locked({ level }) : skips ? m.skip({ level }) : m.open({ level, stars: earned });
    return html`<button
      class=${skips ? 'skip' : ''}
      aria-label=${t(label)}
      aria-current=${level === currentLevel}
      ?disabled=${locked}
      @click=${() => progress.play(level)}
    >
      ${level}
      <span>
        ${level > reached ? icon(skips ? mdiFlagVariant : mdiLock) : [1, 2, 3].map((star) => html`<i class=${star <= earned ? 'earned' : ''}>${icon(mdiStar)}</i>`)}
      </span>
    </button>`;
  };
  const pageButton = (label: string, path: string, to: number): TemplateResult => {
    const exists = to >= 0 && to <= pageOf(lastLevelShown(info, progress.reached));
    const go = (): void => {
      if (!exists) return;
      page = to;
      void readStars();
      host.requestUpdate();
    };
    // Not `disabled`, which would drop the keyboard's focus on the last page.
    return html`<button class="round" aria-label=${label} aria-disabled=${!exists} @click=${go}>
      ${icon(path)}
    </button>`;
  };

  return (latest) => {
    const { t } = latest;
    const first = page * PER_PAGE + 1;
    const last = Math.min(first + PER_PAGE - 1, lastLevelOf(info));
    const pager = html`<div class="pager">
      ${pageButton(t(m.earlier), mdiChevronLeft, page - 1)} ${t(m.range({ first, last }))}
      ${pageButton(t(m.later), mdiChevronRight, page + 1)}
    </div>`;
    return card(t, {
      kind: 'levels',
      title: info.label,
      close,
      body: html`<div class="stack">
          ${info.pack ? html`<p class="summary">${t(info.summary)}</p>` : nothing}
          <div class="tiles">
            ${Array.from({ length: last - first + 1 }, (_, index) => tile(t, first + index))}
          </div>
        </div>
        <div class="stack">
          ${lastLevelShown(info, progress.reached) > PER_PAGE ? pager : nothing}
          ${info.skippable ? html`<p class="skip-rule">${icon(mdiFlagVariant)}${t(m.skipRule)}</p>` : nothing}
          ${packsOption(latest)} ${freePlayAndOwnBoard(latest)}
        </div>`,
    });
  };
}
