import { GameElement } from '../../element/game-element.ts';
import type { Presentation } from '../../element/presentation.ts';
import { AimState, type BazookaContext } from './controls/aim-state.ts';
import { BazookaControls } from './controls/controls.ts';
import { presentBattle } from './presentation.ts';
import type { BazookaEvent } from './rules/events.ts';
import { game } from './rules/game.ts';
import type { Input, State } from './rules/state.ts';
import { dialogStyles } from './view/dialogs.styles.ts';
import { describeBattle, giveFeedback } from './view/feedback.ts';
import { hudStyles } from './view/hud.styles.ts';
import { hudOf } from './view/hud.ts';
import { BazookaView } from './view/view.ts';

/**
 * Knock fortresses down with a bazooka, and duck when their guards fire back.
 *
 * @tagname pixel-bazooka
 */
export class PixelBazooka extends GameElement<State, Input, BazookaEvent> {
  static override styles = [GameElement.styles, hudStyles, dialogStyles];

  protected readonly game = game;
  protected override readonly expansions = { frontier: () => import('./frontier/expansion.ts') };

  protected createPresentation(context: BazookaContext): Presentation<State, BazookaEvent> {
    const aimState = new AimState();
    const controls = new BazookaControls(context, aimState);
    return {
      ...presentBattle(
        context,
        controls,
        () => describeBattle(context),
        (event: BazookaEvent) => giveFeedback(context, event),
      ),
      create: (origin) => game.rules.create(origin),
      view: new BazookaView(aimState, context),
      hud: () => hudOf(context, controls),
      loadDeferred: async () => (await import('./deferred.ts')).deferred,
    };
  }
}
