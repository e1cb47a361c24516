import { html, type TemplateResult } from 'lit';
import { clamp } from '../../../core/maths.ts';
import { card } from '../../../element/dialogs/card/card.ts';
import { control } from '../../../element/dialogs/settings/controls.ts';
import { LARGEST_SIDE } from '../../../logic/grid.ts';
import { NARROWEST_WRAP } from '../../../logic/shape-schema.ts';
import { studioMessages as m } from '../../messages/studio.ts';
import type { Panel } from './context.ts';

const LONGEST_NAME = 40;
/** A slider reaches this far past the board's side, so that a thumb can still choose one cell more. */
const MOST_GROWTH = 10;

/** The board's name, size and kind. Each change starts from the board as it was, so going back loses nothing. */
export const setUpPanel: Panel = ({ t, workspace, close }) => {
  const { game, sketch: before } = workspace;
  const grid = { width: before.width, height: before.height };
  const flipped = new Map<(typeof game.options)[number], boolean>();
  const reshape = (): void => {
    const resized = game.resize(before, grid);
    workspace.change(
      [...flipped].reduce(
        (sketch, [option, on]) => (option.isOn(sketch) === on ? sketch : option.set(sketch, on)),
        resized,
      ),
      grid,
    );
  };
  const side = (key: keyof typeof grid): TemplateResult => {
    const min = Math.min(NARROWEST_WRAP, before[key]);
    const max = clamp(before[key] + MOST_GROWTH, min, LARGEST_SIDE);
    return control(t, key, { label: m[key], default: min, min, max, step: 1 }, grid[key], (value) => {
      grid[key] = Number(value);
      reshape();
    });
  };
  const options = (): TemplateResult[] =>
    game.options.map((option, index) =>
      control(
        t,
        `option-${index}`,
        { label: option.label, default: false },
        option.isOn(workspace.sketch),
        (on) => {
          // The latest choice must come last, since it may turn another off.
          flipped.delete(option);
          flipped.set(option, on === true);
          reshape();
        },
      ),
    );
  const rename = ({ target }: Event): void => {
    workspace.name = (target as HTMLInputElement).value.trim() || workspace.name;
    workspace.save();
  };
  const { name } = workspace;
  return () =>
    card(t, {
      kind: 'free set-up',
      title: m.setUp,
      close,
      body: html`<div>
        <label class="setting">
          ${t(m.name)}
          <input type="text" dir="auto" maxlength=${LONGEST_NAME} .value=${name} @input=${rename} />
        </label>
        ${side('width')} ${side('height')} ${options()}
      </div>`,
    });
};
