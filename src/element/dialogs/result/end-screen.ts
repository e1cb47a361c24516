import { html, nothing } from 'lit';
import type { RenderDialog } from '../context.ts';
import { dailyButtons } from './daily/buttons.ts';
import { dailyBest, dailyHeading, dailyStanding } from './daily/standing.ts';

/** A game's own result dialog. */
export const endScreen: RenderDialog = (context) => {
  const { t, host, appearance, current, deferred, open } = context;
  const { run, score, best, previousBest } = current;
  // Any first try at a daily is that daily's best, so it is measured against other days.
  const isBest = context.daily
    ? Boolean(dailyBest(context, context.daily)) || (previousBest > 0 && score > previousBest)
    : !host.challenge && run.ranked && score > 0 && score >= previousBest;
  const actions = { playAgain: () => host.start(), openMenu: () => open('menu') };
  const fromPage = html`<slot name="result"></slot>`;
  const daily = context.daily && {
    heading: dailyHeading(t, context.daily),
    footer: html`${dailyStanding(context, context.daily)}${fromPage}${dailyButtons(context, context.daily)}`,
  };
  return html`<div class="scrim ending">
    <section part="dialog" role="dialog" aria-labelledby="title">
      ${deferred.endScreen!.render({ ...run.report(), ...actions, isBest, best, daily, t, touchOnly: appearance.touchOnly })}
      ${daily ? nothing : fromPage}
    </section>
  </div>`;
};
