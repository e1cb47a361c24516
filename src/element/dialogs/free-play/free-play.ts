import { html, nothing } from 'lit';
import { clamp } from '../../../core/maths.ts';
import { common } from '../../../core/messages/common.ts';
import { menuMessages as m } from '../../messages/dialogs.ts';
import { card } from '../card/card.ts';
import type { DialogContext, RenderDialog } from '../context.ts';
import { control } from '../settings/controls.ts';

/** Stands for no pack among the kinds of board. */
const PLAIN = '';

/** A board of a chosen kind, difficulty and size. */
export function openFreePlay(context: DialogContext): RenderDialog {
  const { host, runs, current, close } = context;
  const { modes } = runs.game;
  const { setup } = current.run;
  const offered = Object.entries(modes).flatMap(([mode, { sizes, pack = PLAIN, difficulty = mode }]) =>
    sizes ? { mode, sizes, pack, difficulty } : [],
  );
  const kinds = Object.fromEntries(offered.map(({ pack }) => [pack, pack ? modes[pack].label : m.plainKind]));
  const difficulties = Object.fromEntries(
    offered.map(({ difficulty }) => [difficulty, modes[difficulty].label]),
  );
  let chosen =
    offered.find(({ mode }) => mode === setup.mode) ??
    offered.find(({ pack }) => pack === modes[setup.mode].pack) ??
    offered[0];
  /** Until the player sets one, each kind has its own usual size. */
  let askedSize = setup.size;

  const choose = (key: 'pack' | 'difficulty') => (value: unknown) => {
    const wanted = { ...chosen, [key]: value };
    chosen = offered.find(
      ({ pack, difficulty }) => pack === wanted.pack && difficulty === wanted.difficulty,
    )!;
    host.requestUpdate();
  };
  const resize = (value: unknown): void => {
    askedSize = Number(value);
    host.requestUpdate();
  };

  return ({ t }) => {
    const { mode, sizes, pack, difficulty } = chosen;
    const size = clamp(askedSize ?? sizes.default, sizes.min, sizes.max);
    const isCurrent = mode === setup.mode && size === setup.size && !setup.seed && !current.over;
    const kind = control(t, 'kind', { label: m.kind, default: PLAIN, choices: kinds }, pack, choose('pack'));
    return card(t, {
      kind: 'free',
      title: m.freePlay,
      close,
      body: html`<div>
          ${Object.keys(kinds).length > 1 ? kind : nothing}
          ${control(t, 'mode', { label: m.difficulty, default: difficulty, choices: difficulties }, difficulty, choose('difficulty'))}
          ${control(t, 'size', { label: m.size, ...sizes, step: 1, withUnit: m.squareSize }, size, resize)}
        </div>
        <button
          class="primary"
          @click=${() => (isCurrent ? context.restart(true) : runs.play({ mode, size }))}
        >
          ${t(isCurrent ? m.newBoard : common.play)}
        </button>`,
    });
  };
}
