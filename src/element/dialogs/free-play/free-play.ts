import { html } from 'lit';
import { card } from '../card/card.ts';
import type { DialogContext, RenderDialog } from '../context.ts';
import { control } from '../settings/controls.ts';
import { common } from '../../../core/messages/common.ts';
import { menuMessages as m } from '../../messages/dialogs.ts';

/** A board of a chosen difficulty and size. */
export function openFreePlay(context: DialogContext): RenderDialog {
  const { host, runs, current, close } = context;
  const { setup } = current.run;
  const modes = Object.entries(runs.game.modes).filter(([, { sizes }]) => sizes);
  const choices = Object.fromEntries(modes.map(([name, { label }]) => [name, label]));
  const [firstMode, { sizes }] = modes[0];
  const chosen = { mode: setup.size ? setup.mode : firstMode, size: setup.size ?? sizes!.default };
  const choose = (key: keyof typeof chosen) => (value: unknown) => {
    Object.assign(chosen, { [key]: value });
    host.requestUpdate();
  };

  return ({ t }) => {
    const isCurrent =
      chosen.mode === setup.mode && chosen.size === setup.size && !setup.seed && !current.over;
    return card(t, {
      kind: 'free',
      title: m.freePlay,
      close,
      body: html`<div>
          ${control(t, 'mode', { label: m.difficulty, default: firstMode, choices }, chosen.mode, choose('mode'))}
          ${control(t, 'size', { label: m.size, ...sizes!, step: 1, withUnit: m.squareSize }, chosen.size, choose('size'))}
        </div>
        <button class="primary" @click=${() => (isCurrent ? context.restart(true) : runs.play(chosen))}>
          ${t(isCurrent ? m.newBoard : common.play)}
        </button>`,
    });
  };
}
