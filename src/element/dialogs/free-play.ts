import { html } from 'lit';
import type { GameEvent } from '../../core/game.ts';
import { card } from './card.ts';
import type { DialogContext, Sheet } from './context.ts';
import { control } from './settings-panel.ts';

/** A board of a chosen difficulty and size. */
export function freePlaySheet<S, I, E extends GameEvent>(context: DialogContext<S, I, E>): Sheet {
  const { game, deck, session, changed, close } = context;
  const { setup } = session.run.data.origin;
  const modes = Object.entries(game.modes).filter(([, { sizes }]) => sizes);
  const choices = Object.fromEntries(modes.map(([name, { label }]) => [name, label]));
  const [firstMode, { sizes }] = modes[0];
  const chosen = { mode: setup.size ? setup.mode : firstMode, size: setup.size ?? sizes!.default };
  const choose = (key: keyof typeof chosen) => (value: unknown) => {
    Object.assign(chosen, { [key]: value });
    changed();
  };

  return () => {
    const isOnShow = chosen.mode === setup.mode && chosen.size === setup.size && !setup.seed && !session.over;
    return card({
      kind: 'free',
      title: 'Free play',
      close,
      body: html`<div>
          ${control('mode', { label: 'Difficulty', default: firstMode, choices }, chosen.mode, choose('mode'))}
          ${control('size', { label: 'Size', ...sizes!, step: 1, unit: `×${chosen.size}` }, chosen.size, choose('size'))}
        </div>
        <button class="primary" @click=${() => (isOnShow ? context.restart(true) : deck.play(chosen))}>
          ${isOnShow ? 'New board' : 'Play'}
        </button>`,
    });
  };
}
