import { mdiCloseCircleOutline, mdiShuffleVariant, mdiSnowflake } from '@mdi/js';
import { css, html, type TemplateResult } from 'lit';
import { formatTime } from '../../../core/format.ts';
import type { Hud, Stat, Tool } from '../../../element/presentation.ts';
import { type Hand, type NexusContext, POWER_UP_LABELS } from '../controls/hand.ts';
import { HIGHEST_COMBO } from '../rules/merge.ts';
import { movesLeft, secondsLeft } from '../rules/modes.ts';
import { POWER_UPS, type PowerUp, type State } from '../rules/state.ts';

const ICONS: Record<PowerUp, string> = {
  freeze: mdiSnowflake,
  remove: mdiCloseCircleOutline,
  shuffle: mdiShuffleVariant,
};

const TIPS = [
  'Link equal bubbles to merge them',
  'End a chain near its double to cascade',
  'Link four or more to build a combo',
];
const MOVES_A_TIP = 3;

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

function limit(state: State): Stat[] {
  if (state.mode === 'moves')
    return [{ label: 'Moves', value: movesLeft(state), urgent: movesLeft(state) <= 5 }];
  if (state.mode !== 'timed') return [];
  const left = secondsLeft(state);
  return [{ label: 'Time', value: formatTime(left), urgent: left <= 10 }];
}

function comboMeter(combo: number): TemplateResult {
  const pips = Array.from(
    { length: HIGHEST_COMBO },
    (_, pip) => html`<i class=${pip < combo ? 'lit' : ''}></i>`,
  );
  return html`<span class="combo"><span>Combo ×${combo}</span>${pips}</span>`;
}

function caption({ state, settings }: NexusContext, hand: Hand): string | TemplateResult {
  if (hand.removing) return 'Choose a bubble to remove';
  if (hand.chain.length > 1 && !hand.tip) return 'Add another, or tap the last again to merge';
  if (!settings.taught)
    return hand.chain.length > 1 ? 'Let go to merge' : 'Drag to an equal bubble, or tap each';
  if (state.combo > 1) return comboMeter(state.combo);
  return TIPS[Math.ceil(state.moves / MOVES_A_TIP) % TIPS.length];
}

function tool({ state }: NexusContext, hand: Hand, powerUp: PowerUp, index: number): Tool {
  return {
    label: POWER_UP_LABELS[powerUp],
    icon: ICONS[powerUp],
    key: String(index + 1),
    badge: state.charges[powerUp] || '+',
    pressed: { freeze: state.frozen > 0, remove: hand.removing, shuffle: undefined }[powerUp],
    use: () => hand.use(powerUp),
  };
}

export const hudOf = (context: NexusContext, hand: Hand, best: number): Hud => ({
  stats: [
    { label: 'Score', value: context.state.score },
    ...limit(context.state),
    { label: 'Best', value: best },
  ],
  tools: POWER_UPS.map((powerUp, index) => tool(context, hand, powerUp, index)),
  caption: caption(context, hand),
});
