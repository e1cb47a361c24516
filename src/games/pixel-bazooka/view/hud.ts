import { mdiArrowCollapseDown, mdiRestart, mdiRocketLaunch, mdiViewGrid } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { common } from '../../../core/messages/common.ts';
import { optionsOf, sameSettings } from '../../../core/settings.ts';
import type { Hud } from '../../../element/presentation.ts';
import type { BazookaContext } from '../controls/aim-state.ts';
import type { BazookaControls } from '../controls/controls.ts';
import { hudMessages as m } from '../messages/play.ts';
import { ruleSettings } from '../rules/options.ts';
import type { State } from '../rules/state.ts';
import { type Battle, battleOf } from './battle.ts';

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

/** What affects the next shot. */
const conditions = ({ level: { par, wind }, player, tally, options }: State): Message[] =>
  [
    !sameSettings(options, STANDARD) && m.customRules,
    m.shots({ shots: tally.shots }),
    m.par({ par }),
    wind !== 0 && (wind > 0 ? m.tailwind : m.headwind)({ strength: Math.abs(wind) }),
    player.explosive > 0 && m.explosive({ left: player.explosive }),
    player.rapid > 0 && m.rapid,
    player.shield > 0 && m.shield({ left: player.shield }),
  ].filter((message) => message !== false);

function caption(
  { state, settings, playing, touchOnly, t }: BazookaContext,
  { name }: Battle,
): TemplateResult {
  const tutorial = [touchOnly ? m.tutorialTouch : m.tutorialMouse, m.tutorialDuck];
  const [main, ...details] = playing && !settings.taught ? tutorial : [name, ...conditions(state)];
  return html`<p>${t(main)}<small>${details.map(t).join(' · ')}</small></p>`;
}

/** A refused shot, or else any advice, or else the level's name until the first aim. */
function banner(
  { state, setup, t }: BazookaContext,
  tooEarly: boolean,
  { name, advice }: Battle,
): TemplateResult | undefined {
  if (tooEarly) return html`<p class="advice refusal" aria-hidden="true">${t(m.notLoaded)}</p>`;
  if (advice) return html`<p class="advice ${setup.puzzle ? '' : 'passing'}" role="status">${t(advice)}</p>`;
  if (state.alerted) return undefined;
  const number = setup.level && t(m.levelNumber({ level: setup.level }));
  return html`<p class="brief" aria-hidden="true"><small>${number}</small>${t(name)}</p>`;
}

export function hudOf(context: BazookaContext, controls: BazookaControls, battle = battleOf(context)): Hud {
  const { state, t } = context;
  return {
    stats: [
      { label: m.hearts, value: hearts(state) },
      { label: m.enemies, value: html`${pixelIcon(SKULL, 'foe')}${battle.enemies}` },
      { label: common.score, value: html`${pixelIcon(STAR, 'prize')}${t.number(state.score)}` },
    ],
    // The styles place these by their order.
    tools: [
      { label: common.restart, icon: mdiRestart, key: 'R', use: () => context.restart() },
      { label: common.levels, icon: mdiViewGrid, opensLevels: true, use: () => context.chooseLevel() },
      {
        label: m.duck,
        icon: mdiArrowCollapseDown,
        key: 'Escape',
        disabled: !state.player.aiming,
        use: () => controls.cancel(),
      },
      { label: m.fire, icon: mdiRocketLaunch, key: 'Space', use: () => controls.fire() },
    ],
    caption: caption(context, battle),
    overlay: context.playing && !state.finale ? banner(context, controls.tooEarly, battle) : undefined,
  };
}
