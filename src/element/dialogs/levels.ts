import { mdiChevronLeft, mdiChevronRight, mdiLock, mdiStar } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { GameEvent } from '../../core/game.ts';
import { icon } from '../icon.ts';
import { card } from './card.ts';
import type { DialogContext, Sheet } from './context.ts';
import { otherWays } from './modes.ts';

const PER_PAGE = 20;

/** The level picker. A level opens once the one before it is won. */
export function levelSheet<S, I, E extends GameEvent>(
  context: DialogContext<S, I, E>,
  asked?: string,
): Sheet {
  const { game, deck, session, changed, start, close } = context;
  const { setup } = session.run.data.origin;
  const mode = asked ?? (setup.level ? setup.mode : Object.keys(game.modes)[0]);
  const current = mode === setup.mode ? setup.level : undefined;
  let stars = new Map<number, number>();
  let reached = current ?? 1;
  let page = Math.floor((reached - 1) / PER_PAGE);

  void deck.keeper
    .use((saves) => saves.starsByLevel(game.tag, mode))
    .then((stored = stars) => {
      stars = stored;
      for (const level of stars.keys()) reached = Math.max(reached, level + 1);
      if (!current) page = Math.floor((reached - 1) / PER_PAGE);
      changed();
    });

  const tile = (level: number): TemplateResult => {
    const earned = stars.get(level) ?? 0;
    const locked = level > reached;
    return html`<button
      aria-label="Level ${level}, ${locked ? 'locked' : `${earned} of 3 stars`}"
      aria-current=${level === current}
      ?disabled=${locked}
      @click=${level === current && !session.over ? start : () => deck.play({ mode, level })}
    >
      ${level}
      <span>
        ${locked ? icon(mdiLock) : [1, 2, 3].map((star) => html`<i class=${star <= earned ? 'earned' : ''}>${icon(mdiStar)}</i>`)}
      </span>
    </button>`;
  };
  const turn = (label: string, path: string, to: number): TemplateResult => {
    const exists = to >= 0 && to * PER_PAGE < reached;
    const go = (): void => {
      if (exists) page = to;
      changed();
    };
    // Not `disabled`, which would drop the keyboard's focus on the last page.
    return html`<button class="round" aria-label=${label} aria-disabled=${!exists} @click=${go}>
      ${icon(path)}
    </button>`;
  };

  return () => {
    const first = page * PER_PAGE + 1;
    const pager = html`<div class="pager">
      ${turn('Earlier levels', mdiChevronLeft, page - 1)} ${first} to ${first + PER_PAGE - 1}
      ${turn('Later levels', mdiChevronRight, page + 1)}
    </div>`;
    return card({
      kind: 'levels',
      title: game.modes[mode].label,
      close,
      body: html`<div class="tiles">
          ${Array.from({ length: PER_PAGE }, (_, index) => tile(first + index))}
        </div>
        <div class="stack">${reached > PER_PAGE ? pager : nothing} ${otherWays(context)}</div>`,
    });
  };
}
