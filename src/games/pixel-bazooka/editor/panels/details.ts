import { html } from 'lit';
import type { Setting } from '../../../../core/settings.ts';
import { card } from '../../../../element/dialogs/card/card.ts';
import { control } from '../../../../element/dialogs/settings/controls.ts';
import { LIMITS } from '../../level/types.ts';
import { editorMessages as m, SCENERY_NAMES } from '../../messages/editor.ts';
import type { EditorPanel } from './context.ts';

const DETAILS: [key: 'theme' | 'par' | 'wind', Setting][] = [
  ['theme', { label: m.theme, default: '', choices: SCENERY_NAMES }],
  ['par', { label: m.par, default: 1, min: 1, max: LIMITS.par, step: 1 }],
  ['wind', { label: m.wind, default: 0, min: -LIMITS.wind, max: LIMITS.wind, step: 1 }],
];

/** The level's name, scenery, par and wind. */
export const detailsPanel: EditorPanel = ({ t, tools, close, changed }) => {
  // While the panel is open, typing a name or dragging a slider is one step to undo.
  const groups = { name: {}, theme: {}, par: {}, wind: {} };
  const set = (key: keyof typeof groups, value: unknown): void => {
    tools.change((level) => Object.assign(level, { [key]: value }), groups[key]);
    changed();
  };
  const { name } = tools.draft.level;
  return () =>
    card(t, {
      kind: 'details',
      title: m.detailsTitle,
      close,
      body: html`<div>
        <label class="setting">
          ${t(m.name)}
          <input
            type="text"
            maxlength=${LIMITS.name}
            .value=${name}
            @input=${({ target }: Event) => set('name', (target as HTMLInputElement).value)}
          />
        </label>
        ${DETAILS.map(([key, setting]) => control(t, key, setting, tools.draft.level[key], (value) => set(key, value)))}
      </div>`,
    });
};
