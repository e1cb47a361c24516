import { mdiChevronLeft, mdiChevronRight, mdiFlagVariant, mdiLock, mdiStar } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import {
  hasDailySeed,
  isSkipLevel,
  lastLevelOf,
  levelAfter,
  modesWithLevelsOf,
} from '../../../core/setup.ts';
import { icon } from '../../icon.ts';
import { card } from '../card/card.ts';
import type { DialogContext, RenderDialog } from '../context.ts';
import { freePlayAndOwnBoard, packsOption } from '../menu/modes.ts';
import { lastLevelShown } from './access.ts';
import type { Translate } from '../../../core/translate.ts';
import { levelMessages as m } from '../../messages/dialogs.ts';

const PER_PAGE = 20;

const pageOf = (level: number): number => Math.floor((level - 1) / PER_PAGE);

/** The level picker. A level opens once the one before it is won, and shows the stars that it adds to the player's total. */
export function openLevels(context: DialogContext, asked?: string): RenderDialog {
  const { host, runs, current, close } = context;
  const { game } = runs;
  const { setup } = current.run;
  const mode =
    asked ?? (setup.level ? setup.mode : (game.modes[setup.mode].pack ?? Object.keys(game.modes)[0]));
  const info = game.modes[mode];
  const currentLevel = mode === setup.mode && !hasDailySeed(setup) ? setup.level : undefined;
  const stars = new Map<number, number>();
  // Trying a level ahead opens nothing until it is won.
  let reached = currentLevel && !isSkipLevel(info, currentLevel) ? currentLevel : 1;
  let page = pageOf(currentLevel ?? 1);

  const readStars = async (): Promise<void> => {
    const first = page * PER_PAGE + 1;
    const stored = await current.saves.use((saves) =>
      saves.starsByLevel(game, first, first + PER_PAGE - 1, info.pack),
    );
    for (const [level, earned] of stored ?? []) stars.set(level, earned);
    host.requestUpdate();
  };
  const read = async (): Promise<void> => {
    const furthest = await current.saves.use((saves) =>
      Promise.all(modesWithLevelsOf(game, info.pack).map((name) => saves.furthestLevel(game.tag, name))),
    );
    // With nothing stored, the level in play is all that tells how far the player is.
    reached = Math.max(
      reached,
      ...(furthest?.map((level) => levelAfter(info, level)) ?? [currentLevel ?? 1]),
    );
    if (!currentLevel) page = pageOf(reached);
    await readStars();
  };
  void read();

  const tile = (t: Translate, level: number): TemplateResult => {
    const earned = stars.get(level) ?? 0;
    const skips = level > reached && isSkipLevel(info, level);
    const locked = level > reached && !skips;
    const label = locked ? m.locked({ level }) : skips ? m.skip({ level }) : m.open({ level, stars: earned });
    return html`<button
      class=${skips ? 'skip' : ''}
      aria-label=${t(label)}
      aria-current=${level === currentLevel}
      ?disabled=${locked}
      @click=${level === currentLevel && !current.over ? () => host.start() : () => runs.play({ mode, level })}
    >
      ${level}
      <span>
        ${level > reached ? icon(skips ? mdiFlagVariant : mdiLock) : [1, 2, 3].map((star) => html`<i class=${star <= earned ? 'earned' : ''}>${icon(mdiStar)}</i>`)}
      </span>
    </button>`;
  };
  const pageButton = (label: string, path: string, to: number): TemplateResult => {
    const exists = to >= 0 && to <= pageOf(lastLevelShown(info, reached));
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
          ${lastLevelShown(info, reached) > PER_PAGE ? pager : nothing}
          ${info.skippable ? html`<p class="skip-rule">${icon(mdiFlagVariant)}${t(m.skipRule)}</p>` : nothing}
          ${packsOption(latest)} ${freePlayAndOwnBoard(latest)}
        </div>`,
    });
  };
}
