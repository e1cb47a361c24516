import { mdiCog, mdiPause, mdiVolumeHigh, mdiVolumeOff } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Message } from '../core/catalogue.ts';
import { isMessage, type Translate } from '../core/translate.ts';
import { icon } from './icon.ts';
import { hudMessages as m } from './messages/element.ts';
import type { Hud, Stat, Tool } from './presentation.ts';

interface HudProps {
  t: Translate;
  content: Hud | undefined;
  /** Short lines at the foot. */
  labels: Message[];
  playing: boolean;
  touchOnly: boolean;
  dailyOnly: boolean;
  /** A dialog is open. */
  covered: boolean;
  muted: boolean;
  openMenu: () => void;
  openSettings: () => void;
  toggleMute: () => void;
}

/** A click on the HUD gives the focus to the board, not the button, so that keys reach the game. */
function focusBoard(event: Event): void {
  event.preventDefault();
  (event.currentTarget as Element).parentElement!.focus({ preventScroll: true });
}

export const iconButton = (label: string, path: string, use: () => void, kind = ''): TemplateResult =>
  html`<button class="round ${kind}" aria-label=${label} title=${label} @click=${use}>${icon(path)}</button>`;

export const muteButton = (t: Translate, muted: boolean, toggle: () => void): TemplateResult =>
  iconButton(t(muted ? m.unmute : m.mute), muted ? mdiVolumeOff : mdiVolumeHigh, toggle, 'mute');

const worded = (t: Translate, value: unknown): unknown =>
  typeof value === 'number' ? t.number(value) : isMessage(value) ? t.parts(value) : value;

/** A row of a `<dl>`. */
export const stat = (t: Translate, { label, value, urgent }: Stat): TemplateResult =>
  html`<div class=${urgent ? 'urgent' : ''}>
    <dt>${t(label)}</dt>
    <dd>${worded(t, value)}</dd>
  </div>`;

type ToolProps = Pick<HudProps, 'playing' | 'touchOnly' | 'dailyOnly'>;

function tool(t: Translate, item: Tool, { playing, touchOnly, dailyOnly }: ToolProps): TemplateResult {
  const { label, key, badge } = item;
  return html`<button
    class="tool"
    aria-keyshortcuts=${key ?? nothing}
    ?data-single-tap=${!item.repeatable}
    ?data-spare=${item.spare}
    ?hidden=${dailyOnly && item.opensLevels}
    title=${t(key && !touchOnly ? m.toolWithKey({ label, key }) : label)}
    aria-pressed=${ifDefined(item.pressed)}
    ?disabled=${!playing || item.disabled}
    @click=${() => item.use()}
  >
    <span class="round">${icon(item.icon)}</span>${t(label)}
    ${badge === undefined ? nothing : html`<b>${badge}</b>`}
  </button>`;
}

/** The bars round the field. `[part=field]` is empty: it marks where the world is fitted. */
export const hud = ({
  t,
  content,
  labels,
  playing,
  touchOnly,
  dailyOnly,
  covered,
  muted,
  ...actions
}: HudProps): TemplateResult =>
  html`<div class="hud" part="hud" @mousedown=${focusBoard}>
    <div class="start">
      <slot name="home"></slot>
      <span ?inert=${covered}>${iconButton(t(m.pause), mdiPause, actions.openMenu)}</span>
    </div>
    <dl class="stats">${content?.stats.map((item) => stat(t, item))}</dl>
    <div class="end" ?inert=${covered}>
      ${muteButton(t, muted, actions.toggleMute)} ${iconButton(t(m.settings), mdiCog, actions.openSettings)}
    </div>
    <div part="field" ?inert=${covered}>${content?.overlay}</div>
    <div class="caption">${worded(t, content?.caption)}</div>
    <div class="tools" ?inert=${covered}>
      ${content?.tools?.map((item) => tool(t, item, { playing, touchOnly, dailyOnly }))}
    </div>
    ${labels.map((label) => html`<p class="label">${t(label)}</p>`)}
    <slot name="label"></slot>
  </div>`;
