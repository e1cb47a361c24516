import type { Expansion } from '../../../element/presentation.ts';
import { Aim } from '../controls/aim.ts';
import { BounceControls } from '../controls/controls.ts';
import { lookLoaders } from '../looks/loaders.ts';
import type { Input } from '../rules/state.ts';
import { rules } from './rules/rules.ts';
import type { HauntsEvent, State } from './rules/state.ts';
import { describeAim, describeGame, feedbackFor } from './view/feedback.ts';
import { hudOf, hudStyles } from './view/hud.ts';
import { HauntsView } from './view/view.ts';

export const expansion: Expansion<State, Input, HauntsEvent> = {
  rules,
  createPresentation(context) {
    const aim = new Aim();
    return {
      create: (origin) => rules.create(origin),
      view: new HauntsView(aim),
      looks: lookLoaders,
      controls: new BounceControls(context, aim, (angle) => describeAim(context.state, angle)),
      styles: hudStyles,
      hud: () => hudOf(context),
      started: () => context.announce(describeGame(context.state)),
      react: feedbackFor(context),
      playsUnderSettings: () => true,
      loadDeferred: async () => (await import('./deferred.ts')).deferredFor(context),
    };
  },
};
