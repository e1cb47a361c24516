import { mdiArrowCollapseDown, mdiRestart, mdiRocketLaunch, mdiViewGrid } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { optionsOf, sameSettings } from '../../../core/settings.ts';
import { formatCount } from '../../../core/format.ts';
import type { Hud } from '../../../element/presentation.ts';
import { adviceFor } from './advice.ts';
import type { BazookaControls } from '../controls/controls.ts';
import { POWER_UP_NAMES } from './feedback.ts';
import { POWER_UP_KINDS } from '../level/types.ts';
import { ruleSettings } from '../rules/options.ts';
import { enemiesLeft, type State } from '../rules/state.ts';
import { type BazookaContext, hasFingers } from '../controls/sight.ts';

const STANDARD = optionsOf(ruleSettings);

// Pixel icons on a 9 × 9 grid.
const HEART = 'M1 1h3v1h1V1h3v1h1v3H8v1H7v1H6v1H5v1H4V8H3V7H2V6H1V5H0V2h1zm1 1v1H1v1h1V3h1V2z';
const LOST_HEART = `${HEART.slice(0, HEART.indexOf('m'))}M1 2v3h1v1h1v1h1v1h1V7h1V6h1V5h1V2H5v1H4V2z`;
const SKULL = 'M2 0h5v1h1v1h1v4H7v3H6V7H5v2H4V7H3v2H2V6H0V2h1V1h1zm0 3v2h2V3zm3 0v2h2V3z';
const STAR = 'M4 0h1v2h1v1h3v1H8v1H7v2h1v2H6V8H5V7H4v1H3v1H1V7h1V5H1V4H0V3h3V2h1z';

const pixelIcon = (path: string, kind: string): TemplateResult =>
  html`<svg class=${kind} viewBox="0 0 9 9" fill="currentColor" fill-rule="evenodd" aria-hidden="true">
    <path d=${path} />
  </svg>`;

function hearts({ player, options }: State): TemplateResult {
  const icons = Array.from({ length: Math.max(player.hearts, Number(options.hearts)) }, (_, i) =>
    i < player.hearts ? pixelIcon(HEART, '') : pixelIcon(LOST_HEART, 'spent'),
  );
  return html`<span class="hearts" role="img" aria-label=${player.hearts}>${icons}</span>`;
}

/** What bears on the next shot. */
function conditions({ level, player, tally, options }: State): string {
  const custom = sameSettings(options, STANDARD) ? [] : ['Custom'];
  const wind = level.wind ? [`${level.wind > 0 ? 'Tailwind' : 'Headwind'} ${Math.abs(level.wind)}`] : [];
  const powerUps = POWER_UP_KINDS.filter((kind) => player[kind]).map(
    (kind) => POWER_UP_NAMES[kind] + (kind === 'rapid' ? '' : ` ×${player[kind]}`),
  );
  return [...custom, `Shots ${tally.shots}`, `Par ${level.par}`, ...wind, ...powerUps].join(' · ');
}

function caption({ state, settings, playing }: BazookaContext): TemplateResult {
  if (!playing || settings.taught) return html`<p>${state.level.name}<small>${conditions(state)}</small></p>`;
  const gesture = hasFingers() ? 'Pull back anywhere, and let go' : 'Point to aim, and click to fire';
  return html`<p>${gesture}<small>Stay down while an enemy shows “!”</small></p>`;
}

/** Advice if there is any, or else the level's name until the first aim. */
function banner({ state, setup }: BazookaContext): TemplateResult | undefined {
  const advice = adviceFor(state, setup);
  if (advice) return html`<p class="advice ${setup.puzzle ? '' : 'passing'}" role="status">${advice}</p>`;
  if (state.alerted) return undefined;
  return html`<p class="brief" aria-hidden="true">
    <small>${setup.level ? `LEVEL ${setup.level}` : ''}</small>${state.level.name}
  </p>`;
}

export function hudOf(context: BazookaContext, controls: BazookaControls): Hud {
  const { state } = context;
  return {
    stats: [
      { label: 'Hearts', value: hearts(state) },
      { label: 'Enemies', value: html`${pixelIcon(SKULL, 'foe')}${enemiesLeft(state)}` },
      { label: 'Score', value: html`${pixelIcon(STAR, 'prize')}${formatCount(state.score)}` },
    ],
    // The styles place these by their order.
    tools: [
      { label: 'Restart', icon: mdiRestart, key: 'R', use: () => context.restart() },
      { label: 'Levels', icon: mdiViewGrid, use: () => context.chooseLevel() },
      {
        label: 'Duck',
        icon: mdiArrowCollapseDown,
        key: 'Escape',
        disabled: !state.player.aiming,
        use: () => controls.cancel(),
      },
      { label: 'Fire', icon: mdiRocketLaunch, key: 'Space', use: () => controls.fire() },
    ],
    caption: caption(context),
    overlay: context.playing && !state.finale ? banner(context) : undefined,
  };
}
