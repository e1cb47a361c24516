import { GameElement } from '../../element/game-element.ts';
import type { Presentation } from '../../element/presentation.ts';
import { Aim, type BounceContext } from './controls/aim.ts';
import { BounceControls } from './controls/controls.ts';
import { lookLoaders } from './looks/loaders.ts';
import { game } from './rules/game.ts';
import { describeGame, feedbackFor } from './view/feedback.ts';
import { hudOf, hudStyles } from './view/hud.ts';
import type { BounceEvent, Input, State } from './rules/state.ts';
import { BounceView } from './view/view.ts';

/**
 * Shoot numbered orbs into the cluster, where equals merge and cascade.
 *
 * @tagname bounce-ball
 */
export class BounceBall extends GameElement<State, Input, BounceEvent> {
  static override styles = [GameElement.styles, hudStyles];

  protected readonly game = game;
  protected override readonly expansions = { haunts: () => import('./haunts/expansion.ts') };

  protected createPresentation(context: BounceContext): Presentation<State, BounceEvent> {
    const aim = new Aim();
    return {
      create: (origin) => game.rules.create(origin),
      view: new BounceView(aim),
      looks: lookLoaders,
      controls: new BounceControls(context, aim),
      hud: ({ best }) => hudOf(context, best),
      started: () => context.announce(describeGame(context.state)),
      react: feedbackFor(context),
      playsUnderSettings: () => true,
      loadDeferred: async () => (await import('./deferred.ts')).deferred,
    };
  }
}
