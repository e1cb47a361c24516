import { mdiArrowAll, mdiArrowTopLeftBottomRight, mdiDelete } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { icon } from '../../../element/icon.ts';
import { ARMOUR, STATEMENTS } from '../level/grammar.ts';
import { GROUND_BRUSHES } from './terrain.ts';
import { THUMBNAILS } from './thumbnails.ts';
import { labelOf, TOOLS } from './words.ts';
import type { Tool, Workbench } from './workbench.ts';

interface ButtonState {
  pressed?: boolean;
  /** It keeps the focus, which a disabled button would drop. */
  spent?: boolean;
}

export const button = (
  label: string,
  path: string,
  use: (event: Event) => void,
  state?: ButtonState,
): TemplateResult =>
  html`<button
    class="round"
    aria-label=${label}
    title=${label}
    aria-pressed=${ifDefined(state?.pressed)}
    aria-disabled=${ifDefined(state?.spent)}
    @click=${use}
  >
    ${icon(path)}
  </button>`;

export const palette = (bench: Workbench): TemplateResult[] =>
  (Object.keys(TOOLS) as Tool[]).map(
    (tool) =>
      html`<button
        data-piece=${tool === 'ground' ? nothing : tool}
        aria-pressed=${tool === bench.tool}
        title=${TOOLS[tool]}
        @click=${() => bench.choose(tool)}
      >
        ${THUMBNAILS[tool]}<span>${TOOLS[tool]}</span>
      </button>`,
  );

function trait(bench: Workbench, key: string, words: readonly string[], value: unknown): TemplateResult {
  const values: readonly unknown[] = words === ARMOUR ? [false, true] : words;
  const change = ({ target }: Event): void =>
    bench.setTrait({ [key]: values[(target as HTMLSelectElement).selectedIndex] });
  const options = words.map(
    (word, at) => html`<option .selected=${live(values[at] === value)}>${labelOf(word)}</option>`,
  );
  const label = words === ARMOUR ? 'Armour' : labelOf(key);
  return html`<label>
    <small aria-hidden="true">${label}</small>
    <select aria-label=${label} @change=${change}>
      ${options}
    </select>
  </label>`;
}

/** The traits of the selection, or else of what the tool places. */
export function inspector(bench: Workbench): unknown {
  const { piece, selection, pending } = bench;
  const tool = selection?.list ?? bench.tool;
  const traits = [...STATEMENTS.values()].find(({ list }) => list === tool)?.traits ?? {
    brush: GROUND_BRUSHES,
  };
  const values: Record<string, unknown> = { ...bench.brushes[tool], ...piece };
  const byTap = (label: string, path: string, action: typeof pending): TemplateResult =>
    button(label, path, () => (bench.pending = pending === action ? undefined : action), {
      pressed: pending === action,
    });
  return keyed(tool, [
    Object.entries(traits).map(([key, words]) => trait(bench, key, words, values[key])),
    piece && byTap('Move', mdiArrowAll, 'move'),
    piece?.width && byTap('Resize', mdiArrowTopLeftBottomRight, 'resize'),
    piece && button('Delete', mdiDelete, () => bench.remove()),
  ]);
}
