import { mdiChevronLeft, mdiChevronRight, mdiLock, mdiStar } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { hasDailySeed, levelAfter } from '../../../core/setup.ts';
import { icon } from '../../icon.ts';
import { card } from '../card/card.ts';
import type { DialogContext, RenderDialog } from '../context.ts';
import { freePlayAndOwnBoard } from '../menu/modes.ts';
import type { Translate } from '../../../core/translate.ts';
import { levelMessages as m } from '../../messages/dialogs.ts';

const PER_PAGE = 20;

/** The level picker. A level opens once the one before it is won, and shows the stars that it adds to the player's total. */
export function openLevels(context: DialogContext, asked?: string): RenderDialog {
  const { host, runs, current, close } = context;
  const { game } = runs;
  const { setup } = current.run;
  const mode = asked ?? (setup.level ? setup.mode : Object.keys(game.modes)[0]);
  const currentLevel = mode === setup.mode && !hasDailySeed(setup) ? setup.level : undefined;
  const stars = new Map<number, number>();
  let reached = currentLevel ?? 1;
  let page = Math.floor((reached - 1) / PER_PAGE);

  const readStars = async (): Promise<void> => {
    const first = page * PER_PAGE + 1;
    const stored = await current.saves.use((saves) => saves.starsByLevel(game, first, first + PER_PAGE - 1));
    for (const [level, earned] of stored ?? []) stars.set(level, earned);
    host.requestUpdate();
  };
  const read = async (): Promise<void> => {
    const levelled = Object.keys(game.modes).filter((name) => game.modes[name].levelled);
    const furthest = await current.saves.use((saves) =>
      Promise.all(levelled.map((name) => saves.furthestLevel(game.tag, name))),
    );
    reached = Math.max(reached, ...(furthest ?? []).map((level) => levelAfter(game.modes[mode], level)));
    if (!currentLevel) page = Math.floor((reached - 1) / PER_PAGE);
    await readStars();
  };
  void read();

  const tile = (t: Translate, level: number): TemplateResult => {
    const earned = stars.get(level) ?? 0;
    const locked = level > reached;
    return html`<button
      aria-label=${t(locked ? m.locked({ level }) : m.open({ level, stars: earned }))}
      aria-current=${level === currentLevel}
      ?disabled=${locked}
      @click=${level === currentLevel && !current.over ? () => host.start() : () => runs.play({ mode, level })}
    >
      ${level}
      <span>
        ${locked ? icon(mdiLock) : [1, 2, 3].map((star) => html`<i class=${star <= earned ? 'earned' : ''}>${icon(mdiStar)}</i>`)}
      </span>
    </button>`;
  };
  const pageButton = (label: string, path: string, to: number): TemplateResult => {
    const exists = to >= 0 && to * PER_PAGE < reached;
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
    const pager = html`<div class="pager">
      ${pageButton(t(m.earlier), mdiChevronLeft, page - 1)}
      ${t(m.range({ first, last: first + PER_PAGE - 1 }))}
      ${pageButton(t(m.later), mdiChevronRight, page + 1)}
    </div>`;
    return card(t, {
      kind: 'levels',
      title: game.modes[mode].label,
      close,
      body: html`<div class="tiles">
          ${Array.from({ length: PER_PAGE }, (_, index) => tile(t, first + index))}
        </div>
        <div class="stack">${reached > PER_PAGE ? pager : nothing} ${freePlayAndOwnBoard(latest)}</div>`,
    });
  };
}
