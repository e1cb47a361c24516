import { Countdown } from '../../../element/countdown.ts';
import type { Expansion } from '../../../element/presentation.ts';
import { DodgerControls } from '../controls/controls.ts';
import type { Input } from '../rules/state.ts';
import { rules } from './rules/rules.ts';
import type { State, VoyageEvent } from './rules/state.ts';
import { giveFeedback } from './view/feedback.ts';
import { hudOf, hudStyles } from './view/hud.ts';
import { VoyageView } from './view/view.ts';

export const expansion: Expansion<State, Input, VoyageEvent> = {
  rules,
  createPresentation(context) {
    const controls = new DodgerControls(context);
    const countdown = new Countdown((count) => context.cue({ type: 'countdown', count }));
    // The steering lesson gives way to the first of the voyage's own.
    const teaching = (): boolean => context.playing && !context.settings.taught && context.state.wave === 0;
    return {
      create: (origin) => rules.create(origin),
      view: new VoyageView(countdown, teaching),
      controls,
      countdown,
      started: () => controls.steer(),
      hud: ({ best, previousBest }) =>
        hudOf(context, rules.outcome(context.state) ? best : previousBest, teaching(), countdown.running),
      staticHud: true,
      styles: hudStyles,
      react: (event) => giveFeedback(context, event),
      loadDeferred: async () => (await import('./deferred.ts')).deferredFor(() => context.state),
    };
  },
};
