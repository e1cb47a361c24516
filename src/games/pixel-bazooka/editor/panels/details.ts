import { html, type TemplateResult } from 'lit';
import type { Setting } from '../../../../core/settings.ts';
import { card } from '../../../../element/dialogs/card/card.ts';
import { control } from '../../../../element/dialogs/settings/controls.ts';
import {
  FRONTIER_LIMITS,
  type FrontierLevel,
  MISSILE_KINDS,
  type MissileKind,
  supplyOf,
} from '../../frontier/level/types.ts';
import { LIMITS } from '../../level/types.ts';
import { editorMessages as m, SCENERY_NAMES } from '../../messages/editor.ts';
import type { EditorPanel } from './context.ts';

const DETAILS: [key: 'theme' | 'par' | 'wind', Setting][] = [
  ['theme', { label: m.theme, default: '', choices: SCENERY_NAMES }],
  ['par', { label: m.par, default: 1, min: 1, max: LIMITS.par, step: 1 }],
  ['wind', { label: m.wind, default: 0, min: -LIMITS.wind, max: LIMITS.wind, step: 1 }],
];

const suppliesWith = (level: FrontierLevel, changed: MissileKind, count: number): FrontierLevel['missiles'] =>
  MISSILE_KINDS.map((kind) => ({ kind, count: kind === changed ? count : supplyOf(level, kind) })).filter(
    (supply) => supply.count > 0,
  );

/** The level's name, scenery, par, wind and missiles. */
export const detailsPanel: EditorPanel = ({ t, tools, close, changed }) => {
  // While the panel is open, typing a name or dragging a slider is one step to undo.
  const groups = { name: {}, theme: {}, par: {}, wind: {}, missiles: {} };
  const set = (key: keyof typeof groups, value: unknown): void => {
    tools.change((level) => Object.assign(level, { [key]: value }), groups[key]);
    changed();
  };
  const supply = (kind: MissileKind): TemplateResult => {
    const setting = { label: m[kind], default: 0, min: 0, max: FRONTIER_LIMITS.stock, step: 1 };
    return control(t, kind, setting, supplyOf(tools.draft.level, kind), (count) =>
      set('missiles', suppliesWith(tools.draft.level, kind, Number(count))),
    );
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
        ${MISSILE_KINDS.map(supply)}
      </div>`,
    });
};
