import { GameElement } from '../../element/game-element.ts';
import type { Presentation } from '../../element/presentation.ts';
import { AimState, type BazookaContext } from './controls/aim-state.ts';
import { BazookaControls } from './controls/controls.ts';
import { definition } from './rules/definition.ts';
import type { BazookaEvent } from './rules/events.ts';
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

  protected readonly game = definition;

  protected createPresentation(context: BazookaContext): Presentation<State, BazookaEvent> {
    const aimState = new AimState();
    const controls = new BazookaControls(context, aimState);
    return {
      create: (origin) => definition.rules.create(origin),
      view: new BazookaView(aimState, context),
      controls,
      hud: () => hudOf(context, controls),
      started() {
        // What was held when play stopped has been let go since.
        controls.cancel();
        context.announce(describeBattle(context));
      },
      react(event) {
        if (event.type === 'reloaded') controls.reloaded();
        giveFeedback(context, event);
      },
      playsUnderSettings: () => !context.state.alerted,
      loadDeferred: async () => (await import('./deferred.ts')).deferred,
    };
  }
}
