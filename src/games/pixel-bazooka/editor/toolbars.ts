import { mdiArrowAll, mdiArrowTopLeftBottomRight, mdiDelete } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { Message } from '../../../core/catalogue.ts';
import type { Translate } from '../../../core/translate.ts';
import { icon } from '../../../element/icon.ts';
import { FRONTIER_GRAMMAR } from '../frontier/level/text.ts';
import { PIECE_NAMES } from '../frontier/messages/names.ts';
import { ARMOUR } from '../level/grammar.ts';
import { editorMessages as m, TOOL_NAMES, TRAIT_NAMES, VALUE_NAMES } from '../messages/editor.ts';
import { WEAPON_NAMES } from '../messages/settings.ts';
import { GROUND_BRUSHES } from './terrain.ts';
import { THUMBNAILS } from './thumbnails.ts';
import type { EditorTools, Tool } from './tools.ts';

interface ButtonState {
  pressed?: boolean;
  /** Shown as `aria-disabled`, since a disabled button would drop the focus. */
  disabled?: boolean;
}

const VALUES: Record<string, Message> = { ...VALUE_NAMES, ...WEAPON_NAMES, ...PIECE_NAMES };

export const button = (label: string, path: string, use: EventListener, is?: ButtonState): TemplateResult =>
  html`<button
    class="round"
    aria-label=${label}
    title=${label}
    aria-pressed=${ifDefined(is?.pressed)}
    aria-disabled=${ifDefined(is?.disabled)}
    @click=${use}
  >
    ${icon(path)}
  </button>`;

export const palette = (t: Translate, tools: EditorTools): TemplateResult[] =>
  (Object.keys(TOOL_NAMES) as Tool[]).map(
    (tool) =>
      html`<button
        data-piece=${tool === 'ground' ? nothing : tool}
        aria-pressed=${tool === tools.tool}
        title=${t(TOOL_NAMES[tool])}
        @click=${() => tools.choose(tool)}
      >
        ${THUMBNAILS[tool]}<span>${t(TOOL_NAMES[tool])}</span>
      </button>`,
  );

function trait(t: Translate, tools: EditorTools, key: string, words: readonly string[]): TemplateResult {
  const value: unknown = Reflect.get(tools.piece ?? tools.brushes[tools.tool], key);
  const values: readonly unknown[] = words === ARMOUR ? [false, true] : words;
  const change = ({ target }: Event): void =>
    tools.setTrait({ [key]: values[(target as HTMLSelectElement).selectedIndex] });
  const options = words.map(
    (word, at) => html`<option .selected=${live(values[at] === value)}>${t(VALUES[word])}</option>`,
  );
  const label = t(TRAIT_NAMES[key as keyof typeof TRAIT_NAMES]);
  return html`<label>
    <small aria-hidden="true">${label}</small>
    <select aria-label=${label} @change=${change}>
      ${options}
    </select>
  </label>`;
}

/** The traits of the selection, or else of what the tool places. */
export function inspector(t: Translate, tools: EditorTools): unknown {
  const { piece, selection, pending } = tools;
  const tool = selection?.list ?? tools.tool;
  const traits = [...FRONTIER_GRAMMAR.statements.values()].find(({ list }) => list === tool)?.traits;
  const byTap = (label: Message, path: string, action: typeof pending): TemplateResult =>
    button(t(label), path, () => (tools.pending = pending === action ? undefined : action), {
      pressed: pending === action,
    });
  return keyed(tool, [
    Object.entries(traits ?? { brush: GROUND_BRUSHES }).map(([key, words]) => trait(t, tools, key, words)),
    piece && byTap(m.move, mdiArrowAll, 'move'),
    piece?.width && byTap(m.resize, mdiArrowTopLeftBottomRight, 'resize'),
    piece && button(t(m.delete), mdiDelete, () => tools.remove()),
  ]);
}
