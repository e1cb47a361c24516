import { mdiStar, mdiSwapHorizontal } from '@mdi/js';
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { common } from '../../../core/messages/common.ts';
import { icon } from '../../../element/icon.ts';
import type { Hud, Tool } from '../../../element/presentation.ts';
import type { BounceContext } from '../controls/aim.ts';
import { briefingOf, goalLabel, missesUntilRow } from './feedback.ts';
import { starsFor } from '../rules/state.ts';
import { shotsAllowed } from '../rules/stars.ts';
import { playMessages as m } from '../messages/play.ts';

export const hudStyles = css`
  :host {
    --hud-text: #fff;
    --hud-glow: 0 0 12px #b45cff;
    --scenery: #0c0520;
  }
  .tally,
  .tally > span {
    display: flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }
  .tally > span {
    gap: 0;
    padding: 3px 10px;
    border-radius: 20px;
    background: #1c0d3c;
    box-shadow: 0 0 0 1px #b45cff80;
  }
  .tally svg {
    display: block;
    width: 1.2em;
    height: 1.2em;
    color: #ffd75e;
  }
  .tally .rating {
    display: flex;
    margin-inline-end: 5px;
  }
  .tally .spent svg {
    color: #54447c;
  }
  .tally .due {
    background: #ffd75e;
    color: #16031f;
  }
  .brief {
    position: absolute;
    inset: auto 0 24%;
    width: fit-content;
    margin: auto;
    padding: 0.4em 1em;
    border-radius: 1em;
    background: #0c0520e0;
    font-size: clamp(12px, 2.5cqh, 22px);
    text-align: center;
    text-shadow: var(--hud-glow);
    animation: brief 0.4s 5s forwards;
  }
  .brief.raised {
    bottom: 46%;
  }
  .brief small {
    display: block;
    color: #e6d9ff;
    font-size: max(11px, 0.7em);
  }
  .brief :first-child {
    color: #3dffd8;
  }
  @keyframes brief {
    to {
      opacity: 0;
    }
  }
  @container (max-aspect-ratio: 1.3) and (height < 560px) {
    .hud .tools {
      grid-area: field;
      place-self: end;
      margin: 0 -8px 8px;
    }
  }
`;

/** The stars that a win with the next shot would earn, and how long they last. */
export function starChip({ state: { par, shots, phase }, t }: BounceContext): TemplateResult {
  const stars = phase === 'lost' ? 0 : starsFor(par, phase === 'aim' ? shots + 1 : shots);
  const icons = [1, 2, 3].map(
    (star) => html`<span class=${star > stars ? 'spent' : ''}>${icon(mdiStar)}</span>`,
  );
  const label = t(m.stars({ stars }));
  const count =
    stars > 1 ? m.shotsOfAllowed({ shots, allowed: shotsAllowed(par, stars) }) : m.shots({ shots });
  return html`<span><span class="rating" role="img" aria-label=${label}>${icons}</span>${t(count)}</span>`;
}

function caption(context: BounceContext): Hud['caption'] {
  const { state, settings, playing, t } = context;
  if (playing && !settings.taught) return m.howToShoot;
  const misses = missesUntilRow(state);
  return html`<span class="tally">
    <span class="unseen">${t(briefingOf(state)[0])}</span>
    ${state.level ? starChip(context) : nothing}
    ${state.patience ? html`<span class=${misses <= 1 ? 'due' : ''}>${t(m.newRowIn({ misses }))}</span>` : nothing}
  </span>`;
}

/** It lies under the lowest obstacles, unless the tutorial's hand is there. */
export function briefing({ settings, t }: BounceContext, heading: Message, lines: Message[]): TemplateResult {
  const [goal, ...notes] = lines.map((line) => t(line));
  return html`<p class=${settings.taught ? 'brief' : 'brief raised'}>
    <small>${t(heading)}</small>${goal} ${notes.map((note) => html`<small>${note}</small>`)}
  </p>`;
}

export const swapTool = (context: BounceContext): Tool => ({
  label: m.swap,
  icon: mdiSwapHorizontal,
  key: 'X',
  use: () => context.play({ type: 'swap' }),
});

export function hudOf(context: BounceContext, best: number): Hud {
  const { state } = context;
  const heading = state.level ? m.levelHeading({ level: state.level }) : m.endlessHeading;
  return {
    stats: [
      { label: common.score, value: state.score },
      ...(state.level
        ? [
            { label: common.level, value: state.level },
            { label: goalLabel(state), value: String(state.target) },
          ]
        : [{ label: common.best, value: best }]),
    ],
    tools: [swapTool(context)],
    caption: caption(context),
    overlay: context.playing && !state.shots ? briefing(context, heading, briefingOf(state)) : undefined,
  };
}
