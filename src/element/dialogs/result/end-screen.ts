import { html } from 'lit';
import type { RenderDialog } from '../context.ts';

/** A game's own result dialog. */
export const endScreen: RenderDialog = ({ t, host, appearance, current, deferred, open }) => {
  const { run, score, best, previousBest } = current;
  const isBest = !host.challenge && run.ranked && score > 0 && score >= previousBest;
  const actions = { playAgain: () => host.start(), openMenu: () => open('menu') };
  return html`<div class="scrim ending">
    <section part="dialog" role="dialog" aria-labelledby="title">
      ${deferred.endScreen!.render({ ...run.report(), ...actions, isBest, best, t, touchOnly: appearance.touchOnly })}
      <slot name="result"></slot>
    </section>
  </div>`;
};
