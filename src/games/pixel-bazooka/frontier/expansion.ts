import type { Expansion } from '../../../element/presentation.ts';
import { AimState } from '../controls/aim-state.ts';
import { presentBattle } from '../presentation.ts';
import { describeBattle } from '../view/feedback.ts';
import { BazookaView } from '../view/view.ts';
import { FrontierControls } from './controls/controls.ts';
import { rules } from './rules/rules.ts';
import type { FrontierEvent, FrontierInput, FrontierState } from './rules/state.ts';
import { addFrontierArt } from './view/art/land.ts';
import { battleOf } from './view/battle.ts';
import { giveFeedback } from './view/feedback.ts';
import { hudStyles } from './view/hud.styles.ts';
import { hudOf } from './view/hud.ts';
import { layers } from './view/layers.ts';

export const expansion: Expansion<FrontierState, FrontierInput, FrontierEvent> = {
  rules,
  createPresentation(context) {
    addFrontierArt();
    const aimState = new AimState();
    const controls = new FrontierControls(context, aimState);
    return {
      ...presentBattle(
        context,
        controls,
        () => describeBattle(context, battleOf(context)),
        (event: FrontierEvent) => giveFeedback(context, event),
      ),
      create: (origin) => rules.create(origin),
      view: new BazookaView(aimState, context, layers),
      styles: hudStyles,
      hud: () => hudOf(context, controls),
      loadDeferred: async () => (await import('./deferred.ts')).deferredFor(context),
    };
  },
};
