import { mdiCloseCircleOutline, mdiShuffleVariant, mdiSnowflake } from '@mdi/js';
import { css, html, type TemplateResult } from 'lit';
import { common } from '../../../core/messages/common.ts';
import { formatTime } from '../../../core/format.ts';
import type { Hud, Stat, Tool } from '../../../element/presentation.ts';
import type { BubbleSelection, NexusContext } from '../controls/selection.ts';
import { HIGHEST_COMBO } from '../rules/merge.ts';
import { movesLeft, secondsLeft } from '../rules/modes.ts';
import { POWER_UPS, type PowerUp, type State } from '../rules/state.ts';
import { playMessages as m } from '../messages/play.ts';

const ICONS: Record<PowerUp, string> = {
  freeze: mdiSnowflake,
  remove: mdiCloseCircleOutline,
  shuffle: mdiShuffleVariant,
};

const TIPS = [m.mergeTip, m.cascadeTip, m.comboTip];
const MOVES_PER_TIP = 3;

export const hudStyles = css`
  :host {
    --hud-text: #fff;
    --scenery: #0a0e27;
  }
  /* On a large screen the area leaves room for the sky: it is 600 × 1000 in a box of 720 × 1280. */
  .hud [part='field'] {
    align-self: center;
    height: min(100%, max(1000px, 78.125cqh));
  }
  .combo {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    color: #ffe082;
    font-weight: 600;
  }
  .combo span {
    margin-inline-end: 6px;
  }
  .combo i {
    width: 12px;
    height: 6px;
    border-radius: 3px;
    background: currentColor;
    box-shadow: 0 0 8px #ffa726;
    opacity: 0.25;
    transition: opacity 0.4s;
  }
  .combo .lit {
    opacity: 1;
  }
`;

function limitStats(state: State): Stat[] {
  if (state.mode === 'moves')
    return [{ label: common.moves, value: movesLeft(state), urgent: movesLeft(state) <= 5 }];
  if (state.mode !== 'timed') return [];
  const left = secondsLeft(state);
  return [{ label: common.time, value: formatTime(left), urgent: left <= 10 }];
}

function comboMeter({ state: { combo }, t }: NexusContext): TemplateResult {
  const pips = Array.from(
    { length: HIGHEST_COMBO },
    (_, pip) => html`<i class=${pip < combo ? 'lit' : ''}></i>`,
  );
  return html`<span class="combo"><span>${t(m.combo({ combo }))}</span>${pips}</span>`;
}

function caption(context: NexusContext, selection: BubbleSelection): Hud['caption'] {
  const { state, settings } = context;
  if (selection.removing) return m.chooseBubble;
  if (selection.chain.length > 1 && !selection.tip) return m.addOrMerge;
  if (!settings.taught) return selection.chain.length > 1 ? m.releaseToMerge : m.howToLink;
  if (state.combo > 1) return comboMeter(context);
  return TIPS[Math.ceil(state.moves / MOVES_PER_TIP) % TIPS.length];
}

function tool({ state }: NexusContext, selection: BubbleSelection, powerUp: PowerUp, index: number): Tool {
  return {
    label: m[powerUp],
    icon: ICONS[powerUp],
    key: String(index + 1),
    badge: state.charges[powerUp] || '+',
    pressed: { freeze: state.frozen > 0, remove: selection.removing, shuffle: undefined }[powerUp],
    use: () => selection.use(powerUp),
  };
}

export const hudOf = (context: NexusContext, selection: BubbleSelection, best: number): Hud => ({
  stats: [
    { label: common.score, value: context.state.score },
    ...limitStats(context.state),
    { label: common.best, value: best },
  ],
  tools: POWER_UPS.map((powerUp, index) => tool(context, selection, powerUp, index)),
  caption: caption(context, selection),
});
