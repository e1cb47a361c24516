import { Countdown } from '../../element/countdown.ts';
import { GameElement } from '../../element/game-element.ts';
import type { Presentation } from '../../element/presentation.ts';
import { DodgerControls, type DodgerContext } from './controls/controls.ts';
import { lookLoaders } from './looks/loaders.ts';
import { game } from './rules/game.ts';
import { giveFeedback } from './view/feedback.ts';
import { hudOf, hudStyles } from './view/hud.ts';
import type { DodgerEvent, Input, State } from './rules/state.ts';
import { DodgerView } from './view/view.ts';

/**
 * Steer left and right through a falling asteroid belt that always has a way through.
 *
 * @tagname asteroid-dodger
 */
export class AsteroidDodger extends GameElement<State, Input, DodgerEvent> {
  static override styles = [GameElement.styles, hudStyles];

  protected readonly game = game;
  protected override readonly expansions = { voyage: () => import('./voyage/expansion.ts') };

  protected createPresentation(context: DodgerContext): Presentation<State, DodgerEvent> {
    const controls = new DodgerControls(context);
    const countdown = new Countdown((count) => context.cue({ type: 'countdown', count }));
    const teaching = (): boolean => context.playing && !context.settings.taught;
    return {
      create: (origin) => game.rules.create(origin),
      view: new DodgerView(countdown, teaching),
      controls,
      countdown,
      // What was held when play stopped has been let go since.
      started: () => controls.steer(),
      hud: ({ best, previousBest }) =>
        hudOf(context, context.state.crashed ? best : previousBest, teaching()),
      staticHud: true,
      looks: lookLoaders,
      react: (event) => giveFeedback(context, event),
      loadDeferred: async () => (await import('./deferred.ts')).deferred,
    };
  }
}
