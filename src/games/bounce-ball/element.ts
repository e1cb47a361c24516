import { GameElement } from '../../element/game-element.ts';
import type { Presentation } from '../../element/presentation.ts';
import { Aim, type BounceTable } from './aim.ts';
import { BounceControls } from './controls.ts';
import { bounceBall } from './definition.ts';
import { describeGame, feedbackFor } from './feedback.ts';
import { hudOf, hudStyles } from './hud.ts';
import type { BounceEvent, Input, State } from './rules/state.ts';
import { BounceView } from './view.ts';

/**
 * Shoot numbered orbs into the cluster, where equals merge and cascade.
 *
 * @tagname bounce-ball
 */
export class BounceBall extends GameElement<State, Input, BounceEvent> {
  static override styles = [GameElement.styles, hudStyles];

  protected readonly game = bounceBall;

  protected present(table: BounceTable): Presentation<State, BounceEvent> {
    const aim = new Aim();
    return {
      create: (origin) => bounceBall.rules.create(origin),
      view: new BounceView(aim),
      controls: new BounceControls(table, aim),
      hud: ({ best }) => hudOf(table, best),
      started: () => table.announce(describeGame(table.state)),
      react: feedbackFor(table),
      unhurried: () => true,
      loadExtras: async () => (await import('./extras.ts')).extras,
    };
  }
}
