import type { Expansion } from '../../../element/presentation.ts';
import { NexusControls } from '../controls/controls.ts';
import { lookLoaders } from '../looks/loaders.ts';
import { Layout } from '../view/layout.ts';
import { NeighbourSelection } from './controls/selection.ts';
import { rules } from './rules/rules.ts';
import type { ChartEvent, Input, State } from './rules/state.ts';
import { giveFeedback } from './view/feedback.ts';
import { hudOf, hudStyles } from './view/hud.ts';
import { ChartView } from './view/view.ts';

export const expansion: Expansion<State, Input, ChartEvent> = {
  rules,
  createPresentation(context) {
    const selection = new NeighbourSelection(context);
    const layout = new Layout();
    return {
      create: (origin) => rules.create(origin),
      view: new ChartView(selection, layout),
      controls: new NexusControls(context, selection, layout),
      styles: hudStyles,
      looks: lookLoaders,
      hud: () => hudOf(context, selection),
      react: (event) => giveFeedback(context, event),
      playsUnderSettings: () => true,
      loadDeferred: async () => (await import('./deferred.ts')).deferred,
    };
  },
};
