import { GameElement } from '../../element/game-element.ts';
import type { Presentation } from '../../element/presentation.ts';
import { NexusControls } from './controls/controls.ts';
import { lookLoaders } from './looks/loaders.ts';
import { game } from './rules/game.ts';
import { giveFeedback } from './view/feedback.ts';
import { BubbleSelection, type NexusContext } from './controls/selection.ts';
import { hudOf, hudStyles } from './view/hud.ts';
import { Layout } from './view/layout.ts';
import type { Input, NexusEvent, State } from './rules/state.ts';
import { NexusView } from './view/view.ts';

/**
 * Link equal bubbles to merge them, and set off cascades on the way to 2048.
 *
 * @tagname number-nexus
 */
export class NumberNexus extends GameElement<State, Input, NexusEvent> {
  static override styles = [GameElement.styles, hudStyles];

  protected readonly game = game;
  protected override readonly expansions = { constellations: () => import('./constellations/expansion.ts') };

  protected createPresentation(context: NexusContext): Presentation<State, NexusEvent> {
    const selection = new BubbleSelection(context);
    const layout = new Layout();
    return {
      create: (origin) => game.rules.create(origin),
      view: new NexusView(selection, layout),
      looks: lookLoaders,
      controls: new NexusControls(context, selection, layout),
      hud: ({ best }) => hudOf(context, selection, best),
      react: (event) => giveFeedback(context, event),
      playsUnderSettings: () => context.state.mode !== 'timed',
      loadDeferred: async () => (await import('./deferred.ts')).deferred,
    };
  }
}
