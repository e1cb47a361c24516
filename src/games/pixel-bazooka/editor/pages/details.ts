import { html } from 'lit';
import type { Setting } from '../../../../core/settings.ts';
import { card } from '../../../../element/dialogs/card.ts';
import { control } from '../../../../element/dialogs/settings-panel.ts';
import { LIMITS, THEMES } from '../../level/types.ts';
import { labelOf } from '../words.ts';
import type { Page } from './context.ts';

const DETAILS: [key: 'theme' | 'par' | 'wind', Setting][] = [
  [
    'theme',
    { label: 'Scenery', default: '', choices: Object.fromEntries(THEMES.map((one) => [one, labelOf(one)])) },
  ],
  ['par', { label: 'Par, in shots', default: 1, min: 1, max: LIMITS.par, step: 1 }],
  ['wind', { label: 'Wind, to the right', default: 0, min: -LIMITS.wind, max: LIMITS.wind, step: 1 }],
];

/** The level's name, scenery, par and wind. */
export const detailsPage: Page = ({ bench, close, changed }) => {
  const set = (key: string, value: unknown): void => {
    bench.change((level) => Object.assign(level, { [key]: value }));
    changed();
  };
  const { name } = bench.draft.level;
  return () =>
    card({
      kind: 'details',
      title: 'This level',
      close,
      body: html`<div>
        <label class="setting">
          Name
          <input
            type="text"
            maxlength=${LIMITS.name}
            .value=${name}
            @input=${({ target }: Event) => set('name', (target as HTMLInputElement).value)}
          />
        </label>
        ${DETAILS.map(([key, setting]) => control(key, setting, bench.draft.level[key], (value) => set(key, value)))}
      </div>`,
    });
};
